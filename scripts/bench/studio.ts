/** Typing in the Studio with 2,000 questions: the time from each key to the next paint. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer';
import { filesIn, serve } from '../../src/cli/server';
import { launchChrome } from '../chrome';
import { report } from './measure';

const QUESTIONS = 2000;
const TEXT = 'the quick brown fox jumps over the lazy dog and then naps '.repeat(2);

/** Runs in the page. A key's `timeStamp` is from before any wait for the thread; a task after a frame follows its paint. */
const PROBE = `
  window.keys = [];
  window.checks = new Set();
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => checks.delete(data.id));
    }
    postMessage(message, ...rest) {
      if (message.path?.[0] === 'review') checks.add(message.id);
      super.postMessage(message, ...rest);
    }
  };
  addEventListener('keydown', ({ timeStamp }) => {
    const key = { isChecking: checks.size > 0 };
    keys.push(key);
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (key.ms = performance.now() - timeStamp);
      port2.postMessage(0);
    });
  }, true);`;

interface Key {
  ms: number;
  isChecking: boolean;
}

function bank(): string {
  const question = (n: number) => `
      # Question ${n}
      - question: A train leaves platform ${n} at noon. ${n % 5 ? 'Where' : `After \\(\\frac{${n}}{2}\\) km, where`} does it stop?
        answers: [At the harbour ${n}, At the market ${n}, At the bridge ${n}, At the castle ${n}]
        correct: At the market ${n}
        explanation: The timetable for platform ${n} lists the market as the first stop.`;
  const questions = Array.from(
    { length: QUESTIONS },
    (_, n) => (n % 100 ? '' : `\n  - name: Line ${n}\n    questions:`) + question(n),
  );
  return `kind: questions\ntitle: Timetables\ncategories:${questions.join('')}\n`;
}

/** Types in words. After every other one it waits for the check to start; after the rest, for a varying time. */
async function type(page: Page): Promise<Key[]> {
  await page.evaluate('keys.length = 0');
  for (const [place, word] of TEXT.split(/(?<= )/).entries()) {
    await page.keyboard.type(word, { delay: 70 });
    if (place % 2) await page.waitForFunction('checks.size', { polling: 5 });
    else await sleep(250 + place * 15);
  }
  await page.waitForFunction('keys.every(({ ms }) => ms)');
  return page.evaluate('keys') as Promise<Key[]>;
}

function print(name: string, keys: Key[]): void {
  const times = keys.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
  console.log(
    `  ${name.padEnd(30)} ${`${times.length}`.padStart(3)} keys, median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`,
  );
}

async function timed(name: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`  ${name.padEnd(30)} ${(performance.now() - start).toFixed(0)} ms`);
}

async function measure(page: Page, name: string): Promise<void> {
  const keys = await type(page);
  print(name, keys);
  print(
    `${name}, during a check`,
    keys.filter(({ isChecking }) => isChecking),
  );
  report(`${name}: slowest key, ms`, Math.max(...keys.map(({ ms }) => ms)), 'at most', 100);
}

/** `scratch` is a folder to write in. */
export async function benchStudio(scratch: string): Promise<void> {
  console.log(`Studio, ${QUESTIONS.toLocaleString('en')} questions: key to next paint `);
  const file = join(scratch, 'studio.yaml');
  writeFileSync(file, bank());
  const [{ url, server }, browser] = await Promise.all([
    serve({ files: filesIn('dist/site'), port: 0 }),
    launchChrome(),
  ]);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.evaluateOnNewDocument(PROBE);
    await page.goto(new URL('studio.html', url).href);
    const picker = await page.waitForSelector('input[type=file]');
    await timed('Opening the bank', () =>
      picker!.uploadFile(file).then(() => page.waitForSelector('.entry')),
    );

    await page.waitForSelector('.health.good');
    await page.click('.entry .line');
    await page.focus('.fields textarea');
    await measure(page, 'Form');

    await timed('Switching to YAML', () =>
      page.click('.bar .switch :last-child').then(() => page.waitForSelector('.cm-content')),
    );
    await page.click('.cm-line:nth-child(10)');
    await page.keyboard.press('End');
    await measure(page, 'YAML editor');
  } finally {
    await browser.close();
    server.close();
  }
}
