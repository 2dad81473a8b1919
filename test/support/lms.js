import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { player } from './games';

/** Runs in the LMS's page. Like a server, it remembers only what was committed. */
function host() {
  window.refusals = [];
  window.launch = (given) => {
    const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON(window.record ?? {}, 'cmi');
    api.loadFromJSON(given, 'cmi');
    const set = api.LMSSetValue.bind(api);
    api.LMSSetValue = (name, value) => {
      const answer = set(name, value);
      if (answer !== 'true') window.refusals.push(`${name}=${value}`);
      return answer;
    };
    for (const call of ['LMSCommit', 'LMSFinish'])
      api.on(call, () => (window.record = JSON.parse(api.renderCMIToJSONString()).cmi));
    const frame = Object.assign(document.createElement('iframe'), {
      src: 'index.html',
      width: 860,
      height: 780,
    });
    document.body.append(frame);
    return new Promise((resolve) => (frame.onload = () => resolve(frame)));
  };
}

export const unzip = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

/** A SCORM zip in an LMS made of scorm-again. `world` comes from `useGames`. */
export async function openLms(world, zip) {
  const runtime = readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8');
  Object.assign(world.host.routes, {
    '/lms/runtime.js': runtime,
    '/lms/course.html': `<!doctype html><script src="runtime.js"></script><script>(${host})()</script>`,
    '/lms/index.html': unzip(zip)['index.html'],
  });
  const { page } = await world.visit(`${world.host.url}/lms/course.html`, { wait: false, height: 820 });
  return {
    page,
    /** Starts a session, with these `cmi` values over the learner's record. */
    async launch(cmi = {}) {
      const frame = await (await page.evaluateHandle((given) => window.launch(given), cmi)).contentFrame();
      const read = (id) => frame.$eval(`#${id}`, (element) => element.textContent);
      return { ...player(page, frame), frame, read };
    },
    leave: () => page.$eval('iframe', (frame) => frame.remove()),
    /** The learner's committed `cmi` data. */
    record: () => page.evaluate(() => window.record),
    /** Every value that the runtime would not take. */
    refusals: () => page.evaluate(() => window.refusals),
  };
}
