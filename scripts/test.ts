import { spawnSync } from 'node:child_process';
import { ensureChrome } from './chrome';

const chrome = ensureChrome();
console.log(`Browser tests use ${chrome}`);
const { status } = spawnSync(process.execPath, ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, CHROME_PATH: chrome },
});
process.exit(status ?? 1);
