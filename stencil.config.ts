import type { Config } from '@stencil/core';

export const config: Config = {
  namespace: 'chalkplay',
  srcDir: 'src/components',
  tsconfig: 'tsconfig.stencil.json',
  // A tap is drawn in the frame that it arrives in, and a game in a hidden frame still gets ready.
  taskQueue: 'immediate',
  hydratedFlag: null,
  invisiblePrehydration: false,
  sourceMap: false,
  minifyJs: false,
  outputTargets: [
    { type: 'dist-custom-elements', dir: 'dist/components', externalRuntime: false, minify: false },
    { type: 'docs-json', file: 'dist/elements.json' },
  ],
};
