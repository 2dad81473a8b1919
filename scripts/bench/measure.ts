import { execSync } from 'node:child_process';
import { join } from 'node:path';

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1]!;

/** Runs every case once in each round, so that a slow spell hits all alike, and returns each one's results. */
export async function interleave<Case, Result>(
  cases: Case[],
  rounds: number,
  run: (item: Case) => Result | Promise<Result>,
): Promise<Result[][]> {
  const results = cases.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, item] of cases.entries()) results[i]!.push(await run(item));
  }
  return results;
}

/** Installs packages into the scratch folder, and returns its node_modules. */
export function install(scratch: string, ...packages: string[]): string {
  execSync(`npm install --silent --ignore-scripts --prefix . ${packages.join(' ')}`, {
    cwd: scratch,
    stdio: 'inherit',
  });
  return join(scratch, 'node_modules');
}

export function report(label: string, value: number, bound: 'at most' | 'at least', target: number): void {
  const met = bound === 'at most' ? value <= target : value >= target;
  console.log(`${met ? 'met   ' : 'MISSED'} ${label}: ${+value.toFixed(2)} (${bound} ${target})`);
}
