import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A layer may import only from the layers after it.
const layers = [
  'action',
  'cli',
  'agents',
  'run',
  'setup',
  'report',
  'review',
  'discover',
  'check',
  'scripts',
  'extract',
  'map',
  'tree',
  'text',
];

const importDirection = layers.slice(1).map((layer, index) => {
  const above = `^(\\.\\.\\x2f)+(${layers.slice(0, index + 1).join('|')})\\x2f`;
  const message = `src/${layer} may import only from the layers below it (see docs/architecture.md).`;
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: above, message },
            { group: ['@actions/*', '@octokit/*'], message: 'Only src/action knows GitHub.' },
          ],
        },
      ],
      'no-restricted-syntax': ['error', { selector: `ImportExpression[source.value=/${above}/]`, message }],
    },
  };
});

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '__tests__/fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  importDirection,
);
