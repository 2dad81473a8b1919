import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { range } from '../../src/engine/lists';
import { hash } from '../../src/engine/random';

export const CLI = resolve('dist/cli/chalkplay.cjs');

/** Real words in no order, so that the text compresses no better than a real bank's. */
const words = [...new Set(readFileSync('content/starter-questions.yaml', 'utf8').match(/\b[a-z]{4,}\b/g))];
const phrase = (seed: string, length: number) =>
  range(length)
    .map((i) => words[hash(`${seed}.${i}`) % words.length])
    .join(' ');

export interface Sample {
  category: string;
  question: string;
  /** The first is right. */
  answers: string[];
  explanation: string;
}

export const samples = (count: number): Sample[] =>
  range(count).map((i) => ({
    category: `Topic ${Math.floor((i * 9) / count)}`,
    question: `Which ${phrase(`q${i}`, 7)}?`,
    answers: range(4).map(
      (answer) => `${phrase(`a${i}.${answer}`, 1)} ${words[(i + answer) % words.length]}`,
    ),
    explanation: `${phrase(`e${i}`, 9)}.`,
  }));

/** Writes a YAML bank of nine categories. In a broken one, every question has an error. */
export function writeQuestions(folder: string, count: number, broken = false): string {
  const lines = samples(count).map(
    ({ category, question, answers, explanation }, i, all) =>
      `${category === all[i - 1]?.category ? '' : `  - name: ${category}\n    questions:\n`}      - question: ${question}
        answers: [${answers.join(', ')}]
        correct: ${answers[0]}${broken ? 'x' : ''}
        explanation: ${explanation}\n`,
  );
  const path = join(folder, `${broken ? 'broken' : 'questions'}-${count}.yaml`);
  writeFileSync(path, `kind: questions\ntitle: Benchmark\ncategories:\n${lines.join('')}`);
  return path;
}

const REPORT_MEMORY = `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)))`;

/** Runs a Node program as a whole process, and returns its time and peak memory. */
export function timeProcess(scratch: string, args: string[], expectedStatus = 0): { ms: number; mb: number } {
  const preload = join(scratch, 'memory.cjs');
  writeFileSync(preload, REPORT_MEMORY);
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', preload, ...args], {
    cwd: scratch,
    // An empty environment, so that no setting of this machine's slows either program's start.
    env: {},
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (status !== expectedStatus)
    throw new Error(`${args.join(' ')} exited with ${status}:\n${output.join('\n').slice(0, 2000)}`);
  return { ms, mb: Number(output[3]) / 1024 };
}
