import { execSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const files = {
  'package.json': '{}',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      experimentalDecorators: true,
      jsx: 'react',
      jsxFactory: 'h',
      target: 'es2022',
      module: 'esnext',
      moduleResolution: 'bundler',
      skipLibCheck: true,
      types: [],
    },
    include: ['src'],
  }),
  'stencil.config.ts': `export const config = { namespace: 'floor', outputTargets: [{ type: 'dist-custom-elements', externalRuntime: false }] };`,
  'src/empty-element.tsx': `import { Component, h } from '@stencil/core';
    @Component({ tag: 'empty-element', shadow: true, styles: ':host { display: block }' })
    export class EmptyElement { render() { return <button>Ready</button>; } }`,
};

/** The script of an empty Stencil element, built as `dist-custom-elements` and bundled by esbuild. */
export function buildFloor(scratch: string): string {
  const folder = join(scratch, 'floor');
  mkdirSync(join(folder, 'src'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  execSync('npx stencil build', { cwd: folder });
  const contents = `import { defineCustomElement } from './dist/components/empty-element'; defineCustomElement();`;
  return buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, minify: true, write: false })
    .outputFiles[0]!.text;
}
