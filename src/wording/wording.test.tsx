import { msg, plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { renderToStaticMarkup } from 'react-dom/server'
import { afterEach, expect, test } from 'vitest'
import { i18n } from './i18n'
import { loadMessages, matchLocale } from './languages'

afterEach(() => i18n.activate('en'))

const files = (count) => plural(count, { one: '# file', other: '# files' })

test('English is compiled where it stands, with plurals and grouped digits', () => {
  expect([0, 1, 1007].map(files)).toEqual(['0 files', '1 file', '1,007 files'])
  expect(msg`Save`.message).toEqual(['Save'])
})

test.each(['a\\u202eb', '\\x41', '<0>x</0>', '<1/>', '{name}', '$&', '%__lingui_octothorpe__%', '\uE0000\uE001'])(
  'the name %s stays as it is in a sentence',
  (name) => {
    expect(t`Deleted ${name}.`).toBe(`Deleted ${name}.`)
    expect(plural(2, { one: `# in ${name}`, other: `# in ${name}` })).toBe(`2 in ${name}`)
    const sentence = (
      <Trans>
        Deleted <b>{name}</b>.
      </Trans>
    )
    const plain = (
      <>
        Deleted <b>{name}</b>.
      </>
    )
    expect(renderToStaticMarkup(sentence)).toBe(renderToStaticMarkup(plain))
  },
)

test.each([
  [['zh-CN'], 'zh-CN'],
  [['zh'], 'zh-CN'],
  [['zh-Hans'], 'zh-CN'],
  [['zh-SG', 'en'], 'zh-CN'],
  [['zh-Hans-HK'], 'zh-CN'],
  [['fr', 'zh-cn', 'en'], 'zh-CN'],
  [['not a tag', '', 'zh'], 'zh-CN'],
  [['zh-TW', 'en'], 'en'],
  [['en-GB', 'zh-CN'], 'en'],
  [['de'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, locale) => {
  expect(matchLocale(preferred)).toBe(locale)
})

test('a catalog takes the place of English, unless it lacks the message', async () => {
  i18n.loadAndActivate({ locale: 'zh-CN', messages: await loadMessages('zh-CN') })
  expect([t`Save`, files(1007), t`Not in the catalog`]).toEqual(['保存', '1,007 个文件', 'Not in the catalog'])
  i18n.loadAndActivate({ locale: 'en', messages: await loadMessages('en') })
  expect(t`Save`).toBe('Save')
})
