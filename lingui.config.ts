import { defineConfig } from '@lingui/cli'

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [{ path: '<rootDir>/src/wording/locales/{locale}/messages', include: ['src'], exclude: ['**/*.test.*'] }],
  // The macros expand into calls of these, which keep the user's text from being read as markup.
  runtimeConfigModule: { i18n: ['#wording/i18n', 'i18n'], Trans: ['#wording/Trans', 'Trans'] },
})
