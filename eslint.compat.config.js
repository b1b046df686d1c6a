// Holds what runs in browsers to the oldest of them. It is apart from eslint.config.js because it
// needs types, which are slow to work out.
import css from '@eslint/css';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { supportedApi } from './scripts/lint/supported-api.js';
import { supportedCss } from './scripts/lint/supported-css.js';

/** Each use of these does without them where they are missing. So does any use with `?.`. */
const OPTIONAL_APIS = [
  'api.Navigator.canShare',
  'api.Navigator.share',
  'api.Navigator.vibrate',
  'api.Navigator.wakeLock',
  'api.UserActivation',
  'api.WakeLock',
  'api.WakeLockSentinel',
];

/** A browser that skips these loses only polish. */
const OPTIONAL_CSS = [
  'css.at-rules.media.forced-colors',
  'css.properties.cursor',
  'css.properties.forced-color-adjust',
  'css.properties.overscroll-behavior',
  'css.properties.-webkit-touch-callout',
];

const spinfall = { rules: { 'supported-api': supportedApi, 'supported-css': supportedCss } };

export default defineConfig(
  { plugins: { css, spinfall }, linterOptions: { reportUnusedDisableDirectives: false } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['src/cli/**'],
    extends: [typescript.configs.base],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'tsconfig.worker.json'] } },
    rules: { 'spinfall/supported-api': ['error', OPTIONAL_APIS] },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    rules: { 'spinfall/supported-css': ['error', OPTIONAL_CSS] },
  },
);
