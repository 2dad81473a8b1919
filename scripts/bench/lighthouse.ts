import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withBrowser } from './browser';
import { readFolder } from '../../src/cli/read-folder';
import { install, interleave, median, report } from './measure';

const PAGES = ['index.html', 'play.html?game=humble-numble', 'play.html?game=duel-trivia'];

export async function benchLighthouse(scratch: string): Promise<void> {
  const lighthouse = join(install(scratch, 'lighthouse@12'), '.bin/lighthouse');
  await withBrowser(Object.fromEntries(readFolder('dist/site')), async (browser, { url }) => {
    const options = [
      `--port=${new URL(browser.wsEndpoint()).port}`,
      '--output=json',
      '--quiet',
      '--no-enable-error-reporting',
    ];
    const runs = await interleave(PAGES, 3, async (page) => {
      const { stdout } = await promisify(execFile)(lighthouse, [url + page, ...options], {
        maxBuffer: 2 ** 28,
      });
      return JSON.parse(stdout).categories as Record<string, { score: number }>;
    });
    for (const [i, page] of PAGES.entries()) {
      for (const category of Object.keys(runs[i]![0]!))
        report(
          `${page}, ${category}`,
          median(runs[i]!.map((run) => run[category]!.score * 100)),
          'at least',
          100,
        );
    }
  });
}
