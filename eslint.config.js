import js from '@eslint/js'
import lingui from 'eslint-plugin-lingui'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { oneWay } from './config/layers.js'
import { noReaderNames } from './config/reader-names.js'

const SOURCE = { files: ['src/**/*.{ts,tsx}'], ignores: ['**/*.test.*', '**/test-support.ts'] }

/** What runs in the worker has no screen and no wording: it gives codes and values. */
const noViews = {
  ...SOURCE,
  files: ['src/{core,example,stores,importers,share,worker}/**/*.ts'],
  rules: {
    'no-restricted-imports': ['error', { patterns: ['react', 'react-dom', 'zustand', '@lingui/*'] }],
  },
}

/** Every word on screen goes through Lingui, or is marked as code. */
const wording = {
  ...SOURCE,
  files: ['src/{ui,state,lessons,wording,cli}/**/*.{ts,tsx}'],
  plugins: { lingui },
  rules: {
    'lingui/no-unlocalized-strings': [
      'error',
      {
        // One word that does not start like a sentence is a name in the code.
        ignore: ['^(?![A-Z][a-z]+[.:…!?]?$)\\S*$'],
        ignoreNames: ['className', 'style', 'd', 'transform', 'viewBox', 'font', 'accept'],
        ignoreFunctions: ['asCode', 'Error', 'lazyPart', 'matchMedia', '*.closest', '*.querySelector'],
      },
    ],
    'lingui/t-call-in-function': 'error',
    'lingui/no-single-variables-to-translate': 'error',
    'lingui/no-trans-inside-trans': 'error',
    'no-restricted-syntax': [
      'error',
      {
        selector: 'JSXText[value=/[a-z]{2}/]:not(JSXElement[openingElement.name.name=/^(Trans|Plural|code|kbd)$/] *)',
        message: 'Put text in <Trans>, and code in <code> or asCode().',
      },
    ],
    'no-restricted-imports': [
      'error',
      ...['@lingui/core/macro', '@lingui/react/macro'].map((name) => ({
        name,
        importNames: ['select', 'Select', 'useLingui'],
        message: 'Use t, and write each case as a whole sentence. A string value is never read, so it cannot select.',
      })),
    ],
  },
}

/** Only the readers' own folders tell readers apart, and the lessons, which teach them by name. */
const readers = {
  ...SOURCE,
  ignores: [...SOURCE.ignores, 'src/{core,ui,wording}/readers/**', 'src/lessons/**', 'src/core/model/scenario.ts'],
  plugins: { readers: { rules: { 'no-names': noReaderNames } } },
  rules: { 'readers/no-names': 'error' },
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^_$', argsIgnorePattern: '^_' }] } },
  { files: ['src/{ui,state}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    ...SOURCE,
    plugins: { layers: { rules: { 'one-way': oneWay } } },
    rules: {
      'layers/one-way': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: 'error',
    },
  },
  // These add an area's codes to one interface, by extending it.
  { files: ['src/**/refusals.ts'], rules: { '@typescript-eslint/no-empty-object-type': 'off' } },
  {
    files: ['src/core/**/*.ts'],
    ignores: ['**/refusals.ts'],
    rules: { '@typescript-eslint/no-empty-object-type': ['error', { allowWithName: '^Findings$' }] },
  },
  noViews,
  readers,
  wording,
)
