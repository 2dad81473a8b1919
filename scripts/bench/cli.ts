import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLI, timeProcess, writeQuestions } from './banks';
import { install, interleave, median, report } from './measure';

/** Bank sizes, with how many times faster than the peer `validate` should be. */
const SIZES: [count: number, target?: number][] = [[1], [200, 2], [1000, 1.5], [10_000, 1], [50_000]];

export async function benchCli(scratch: string): Promise<void> {
  const ajv = realpathSync(join(install(scratch, '@jirutka/ajv-cli@6'), '.bin/ajv'));
  const peer = [
    ajv,
    'validate',
    '--errors-location',
    '--allow-union-types',
    '-s',
    resolve('dist/schemas/questions.schema.json'),
  ];
  for (const [count, target] of SIZES) {
    const bank = writeQuestions(scratch, count);
    const runs = await interleave([[CLI, 'validate'], peer], count > 1000 ? 5 : 15, (command) =>
      timeProcess(scratch, [...command, bank]),
    );
    const [ours, theirs] = runs.map((all) => ({
      ms: median(all.map(({ ms }) => ms)),
      mb: median(all.map(({ mb }) => mb)),
    }));
    const figures = [ours!, theirs!].map(({ ms, mb }) => `${ms.toFixed(0)} ms, ${mb.toFixed(0)} MB`);
    console.log(`${count} questions: chalkplay ${figures[0]}; ajv-cli ${figures[1]}`);
    if (target) report('  times faster', theirs!.ms / ours!.ms, 'at least', target);
    report('  share of its memory', ours!.mb / theirs!.mb, 'at most', 1);
  }
}
