import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer';
import { serve } from '../../src/cli/server';
import { launchChrome } from '../chrome';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

export const htmlPage = (body: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Class page</title>${body}`;

export interface Served {
  url: string;
  /** The gzipped size of each response so far. */
  sent: number[];
}

/** Serves files gzipped on loopback, beside a browser, for as long as `use` runs. */
export async function withBrowser(
  files: Record<string, string | Buffer>,
  use: (browser: Browser, served: Served) => Promise<void>,
): Promise<void> {
  const sent: number[] = [];
  const handlers = Object.entries(files).map(([path, content]) => {
    const body = gzipSync(content);
    const headers = {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Content-Length': body.length,
    };
    return [
      path,
      (response: ServerResponse) => (sent.push(body.length), response.writeHead(200, headers).end(body)),
    ];
  });
  const { url, server } = await serve({
    files: () => undefined,
    port: 0,
    handlers: Object.fromEntries(handlers),
  });
  const browser = await launchChrome();
  try {
    await use(browser, { url, sent });
  } finally {
    await browser.close();
    server.close();
  }
}

const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

/** A phone-sized page on a slow network, with empty caches and storage. */
export async function freshPage(browser: Browser, slowdown = 4): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 360, height: 640 });
  await page.emulateCPUThrottling(slowdown);
  await page.emulateNetworkConditions(NETWORK);
  // tsx wraps named functions in a helper, which the functions sent to a page then need.
  await page.evaluateOnNewDocument('globalThis.__name = (value) => value');
  return page;
}
