import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';

export const CLI = resolve('dist/cli/chalkplay.cjs');

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder that holds `files` (path → content), with the built CLI to run in it. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
  folders.push(folder);
  const path = (name) => join(folder, name);

  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  return {
    folder,
    path,
    write,
    /** Returns `status`, `stdout` and `stderr`. */
    run: (...args) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 }),
    read: (name) => readFileSync(path(name), 'utf8'),
    bytes: (name) => readFileSync(path(name)),
    json: (name) => JSON.parse(readFileSync(path(name), 'utf8')),
    exists: (name) => existsSync(path(name)),
    /** Every file under a folder, as sorted paths from it. */
    list: (name = '.') =>
      readdirSync(path(name), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(path(name), join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
        .sort(),
  };
}
