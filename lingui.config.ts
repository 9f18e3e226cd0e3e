import { defineConfig } from '@lingui/cli'
import { formatter } from '@lingui/format-po'

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'zh-CN'],
  catalogs: [
    {
      path: '<rootDir>/src/wording/locales/{locale}/messages',
      include: ['src'],
      // The command line stays English.
      exclude: ['**/*.test.*', 'src/cli/**'],
    },
  ],
  // Line numbers would change the catalog with every edit of the source.
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  // The macros expand into calls of these, which keep the user's text from being read as markup.
  runtimeConfigModule: { i18n: ['#wording/i18n', 'i18n'], Trans: ['#wording/Trans', 'Trans'] },
})
