import { execFileSync } from 'node:child_process';

/** Compiles the starter banks with the built CLI, to where the widgets look for them. */
export function buildBanks(): void {
  const banks = ['content/starter-questions.yaml', 'content/starter-equations.yaml'];
  const command = ['dist/cli/chalkplay.cjs', 'build', ...banks, '--strict', '--out', 'dist/embed'];
  execFileSync(process.execPath, command, { stdio: 'inherit' });
}
