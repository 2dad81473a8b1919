import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['dist', '.stencil', 'test/fixtures', 'src/components/components.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^h$', ignoreRestSiblings: true }],
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
);
