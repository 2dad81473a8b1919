import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, samples, timeProcess, writeQuestions } from './banks';
import { formats } from './formats';
import { interleave, median, report } from './measure';

/** A usual bank, ten times that, and ten times again: start-up hides growth between the first two. */
const SIZES = [200, 2000, 20_000];

export async function benchGrowth(scratch: string): Promise<void> {
  const bank = (count: number) => writeQuestions(scratch, count);
  const importing = Object.entries(formats).map(([name, write]): [string, (count: number) => string[]] => [
    `import ${name}`,
    (count) => {
      writeFileSync(join(scratch, `${count}-${name}`), write(samples(count)));
      return ['import', `${count}-${name}`, '--out', 'out/bank.yaml'];
    },
  ]);
  const commands: [name: string, args: (count: number) => string[], status?: number][] = [
    ['build', (count) => ['build', bank(count), '--out', 'out']],
    ['validate, every question wrong', (count) => ['validate', writeQuestions(scratch, count, true)], 1],
    ...importing,
    ...['export csv', 'export gift', 'pack html', 'pack scorm'].map((name): (typeof commands)[0] => {
      const [command, kind] = name.split(' ') as [string, string];
      return [
        name,
        (count) => [command, bank(count), '--as', kind, '--out', `out/file.${kind.replace('scorm', 'zip')}`],
      ];
    }),
    ['site', (count) => ['site', bank(count), '--out', 'out']],
    [
      'generate, half as many',
      (count) => ['generate', '--count', `${count / 2}`, '--seed', '1', '--out', 'out/sums.yaml'],
    ],
  ];

  console.log(`Milliseconds for ${SIZES.join(', ')} questions, and the growth over the last tenfold step`);
  for (const [name, args, status] of commands) {
    const runs = await interleave(SIZES.map(args), 3, (given) => {
      rmSync(join(scratch, 'out'), { recursive: true, force: true });
      return timeProcess(scratch, [CLI, ...given], status).ms;
    });
    const times = runs.map(median);
    report(`${name}: ${times.map(Math.round).join(', ')}`, times[2]! / times[1]!, 'at most', 10);
    if (name.startsWith('generate')) report('generate --count 1000, ms', times[1]!, 'at most', 2000);
  }
}
