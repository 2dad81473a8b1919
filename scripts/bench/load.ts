import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer';
import type { QuestionBank } from '../../src/bank/format';
import { CLI, timeProcess, writeQuestions } from './banks';
import { freshPage, htmlPage, type Served, withBrowser } from './browser';
import { buildFloor } from './floor';
import { readFolder } from '../../src/cli/read-folder';
import { install, interleave, median, report } from './measure';

const ROUNDS = 11;

/** A page's markup, and the control with which the first move is made. */
type Case = [html: string, control: string];

const game = (tag: string, control: string, attributes = '', bank?: object): Case => [
  `<script src="${tag}.js" defer></script><${tag} autostart ${attributes}>${bank ? `<script type="application/json">${JSON.stringify(bank)}</script>` : ''}</${tag}>`,
  `[part=${control}]`,
];

function cases(starter: QuestionBank): Record<string, Case> {
  const category = starter.categories[0]!;
  const oneQuestion = {
    ...starter,
    categories: [{ ...category, questions: category.questions.slice(0, 1) }],
  };
  const survey = {
    elements: [
      { type: 'radiogroup', name: 'q', title: 'Which is a gas?', choices: ['Neon', 'Iron', 'Salt', 'Oak'] },
    ],
  };
  return {
    floor: ['<script src="floor.js" defer></script><empty-element></empty-element>', 'button'],
    numble: game('humble-numble', 'key'),
    'numble inline': game('humble-numble', 'key', '', {
      format: 1,
      kind: 'equations',
      title: 'One',
      equations: ['13+5*6'],
    }),
    duel: game('duel-trivia', 'card'),
    'duel inline': game('duel-trivia', 'card', '', oneQuestion),
    'duel 10,000': game('duel-trivia', 'card', 'bank="questions-10000.json"'),
    quizdown: [
      '<script src="quizdown.js"></script><script>quizdown.init()</script><div class="quizdown">\n### Which is a gas?\n\n1. [x] Neon\n1. [ ] Iron\n1. [ ] Salt\n1. [ ] Oak\n</div>',
      'input[type=radio]',
    ],
    surveyjs: [
      `<link rel="stylesheet" href="survey.css"><script src="survey.js"></script><script src="survey-ui.js"></script><div id="quiz"></div><script>new Survey.Model(${JSON.stringify(survey)}).render(document.getElementById('quiz'))</script>`,
      'input[type=radio]',
    ],
  };
}

/** Runs in the page. `window.playable` resolves once a frame with the control in it has been drawn. */
function watch(control: string) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += (entry as PerformanceEntry & { value: number }).value;
  }).observe({ type: 'layout-shift' });
  const roots = () => [
    document,
    ...[...document.querySelectorAll('body *')].flatMap(({ shadowRoot }) => shadowRoot ?? []),
  ];
  const drawn = new Promise<number>((resolve) => {
    const look = () => {
      if (!roots().some((root) => root.querySelector(control))) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    look();
  });
  const playable = drawn.then(
    (ms) => new Promise((resolve) => setTimeout(() => resolve({ ms, shift }), 300)),
  );
  Object.assign(window, { playable });
}

async function visit(browser: Browser, { url, sent }: Served, path: string, control: string) {
  const page = await freshPage(browser);
  await page.evaluateOnNewDocument(watch, control);
  // A new tab's process is still starting up; a pupil's browser would be idle by now.
  await new Promise((resolve) => setTimeout(resolve, 400));
  sent.length = 0;
  await page.goto(url + path);
  const timing = (await page.evaluate('window.playable')) as { ms: number; shift: number };
  await page.browserContext().close();
  return { ...timing, requests: sent.length, bytes: sent.reduce((sum, size) => sum + size) };
}

export async function benchLoad(scratch: string): Promise<void> {
  const peers = install(scratch, 'quizdown@0.4.1', 'survey-core@2.5', 'survey-js-ui@2.5');
  timeProcess(scratch, [CLI, 'build', writeQuestions(scratch, 10_000), '--out', 'large']);
  const built = Object.fromEntries(readFolder('dist/embed'));
  const pages = Object.entries(cases(JSON.parse(`${built['starter-questions.json']}`)));
  const files = {
    ...built,
    ...Object.fromEntries(readFolder(join(scratch, 'large'))),
    ...Object.fromEntries(pages.map(([, [html]], i) => [`${i}.html`, htmlPage(html)])),
    'floor.js': buildFloor(scratch),
    'quizdown.js': readFileSync(join(peers, 'quizdown/public/build/quizdown.js')),
    'survey.css': readFileSync(join(peers, 'survey-core/survey-core.fontless.min.css')),
    'survey.js': readFileSync(join(peers, 'survey-core/survey.core.min.js')),
    'survey-ui.js': readFileSync(join(peers, 'survey-js-ui/survey-js-ui.min.js')),
  };

  await withBrowser(files, async (browser, served) => {
    const runs = await interleave([...pages.entries()], ROUNDS, ([i, [, [, control]]]) =>
      visit(browser, served, `${i}.html`, control),
    );
    const rows = Object.fromEntries(
      pages.map(([name], i) => [
        name,
        {
          ...runs[i]![0]!,
          ms: Math.round(median(runs[i]!.map(({ ms }) => ms))),
          shift: Math.max(...runs[i]!.map(({ shift }) => shift)),
        },
      ]),
    );
    console.table(rows);
    const ratio = (a: string, b: string) => rows[a]!.ms / rows[b]!.ms;
    for (const name of ['numble', 'duel']) {
      report(
        `${name}: times sooner than quizdown, which waits 800 ms by design`,
        ratio('quizdown', name),
        'at least',
        2.5,
      );
      report(`${name}: times sooner than SurveyJS`, ratio('surveyjs', name), 'at least', 4);
      report(`${name}: times the floor`, ratio(name, 'floor'), 'at most', 1.5);
      report(`${name}: times the floor, bank inline`, ratio(`${name} inline`, 'floor'), 'at most', 1.25);
      report(`${name}: requests`, rows[name]!.requests, 'at most', 3);
      report(`${name}: layout shift`, rows[name]!.shift, 'at most', 0);
    }
    report('10,000 questions: times the starter bank', ratio('duel 10,000', 'duel'), 'at most', 1.3);
  });
}
