// The test command finds or fetches a browser, so that installing works where none can be downloaded.
module.exports = { skipDownload: true };
