import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { formatLimit, type Limit, limits } from '../authoring/limits';
import { InputError, reasonOf, UsageError } from './errors';

export type Content = string | Uint8Array;

/** A path inside the installed dist/ folder. Every part of the bundled CLI lies in dist/cli/. */
export const distPath = (...parts: string[]): string => join(__dirname, '..', ...parts);

/** The bytes of a file that the user named. */
export function readInput(path: string, limit: Limit = 'fileBytes'): Uint8Array {
  try {
    if (statSync(path).size <= limits[limit].value) return readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  throw new InputError(`${path} is larger than the limit of ${formatLimit(limit)}. Split it up.`);
}

/** Stops a command that would replace a file, unless the user passed `--force`. */
export function refuseOverwrite(paths: string[], force?: boolean): void {
  const taken = !force && paths.find((path) => existsSync(path));
  if (taken)
    throw new UsageError(`${taken} already exists. Choose another name, or add --force to replace it.`);
}

/**
 * Writes all the files or none: each goes to a temporary name first, and they are renamed in the order given
 * once all are on disk. List a file after those that it refers to.
 */
export function writeFiles(files: Iterable<readonly [path: string, content: Content]>, folder = ''): void {
  const staged = new Map<string, string>();
  const newFolders: string[] = [];
  let path = folder;
  try {
    for (const [name, content] of files) {
      path = join(folder, name);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder) newFolders.push(newFolder);
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile())
        throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not a file');
      if (existing) path = realpathSync(path);
      staged.set(path, join(dirname(path), `.${basename(path)}.${process.pid}.tmp`));
      writeFileSync(staged.get(path)!, content);
    }
    for (path of staged.keys()) renameSync(staged.get(path)!, path);
  } catch (error) {
    for (const leftover of [...staged.values(), ...newFolders])
      rmSync(leftover, { recursive: true, force: true });
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

export const writeFile = (path: string, content: Content): void => writeFiles([[path, content]]);
