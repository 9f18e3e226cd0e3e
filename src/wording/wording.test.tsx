import { msg, plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { renderToStaticMarkup } from 'react-dom/server'
import { afterEach, expect, test } from 'vitest'
import { activateLanguage } from './languages'

afterEach(() => activateLanguage(['en']))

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

test('a catalog takes the place of English, unless English is preferred or the catalog lacks the message', async () => {
  const catalogs = { './locales/de/messages.po': async () => ({ [msg`Save`.id]: ['Speichern'] }) }
  expect(await activateLanguage(['fr', 'de-CH', 'en'], catalogs)).toBe('de')
  expect([t`Save`, t`Cancel`]).toEqual(['Speichern', 'Cancel'])
  expect(await activateLanguage(['en-GB', 'de'], catalogs)).toBe('en')
  expect(t`Save`).toBe('Save')
})
