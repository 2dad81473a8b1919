import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Records what dist/ was built from, so that `npm install && npm test` builds once. */
const STAMP = 'dist/.stamp';

const FOLDERS = ['src', 'www', 'content', 'scripts'];
const FILES = /^(package(-lock)?\.json|tsconfig.*\.json|stencil\.config\.ts|LICENSE)$/;

/** Stencil writes this during the build. */
const GENERATED = join('src', 'components', 'components.d.ts');

export function hashInputs(): string {
  const paths = [
    ...FOLDERS.flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((path) => join(folder, `${path}`)),
    ),
    ...readdirSync('.').filter((name) => FILES.test(name)),
    'docs/accessibility.md',
  ];
  const hash = createHash('sha256');
  for (const path of paths.sort())
    if (path !== GENERATED && statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

export const isBuiltFrom = (inputs: string): boolean =>
  existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs;

export const clearStamp = (): void => rmSync(STAMP, { force: true });

export const writeStamp = (inputs: string): void => writeFileSync(STAMP, inputs);
