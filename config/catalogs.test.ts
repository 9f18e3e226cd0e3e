import { getCatalogs } from '@lingui/cli/api'
import { getConfig } from '@lingui/conf'
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import { describe, expect, test } from 'vitest'
import { LOCALES } from '../src/wording/languages'

const config = getConfig()
const [catalog] = await getCatalogs(config)
const inSource = await catalog.collect()

/** The values that a message shows. A plural counts only if it shows its number, since a language may not need the cases. */
function valuesIn(tokens, counted?) {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return counted && token === '#' ? [counted] : []
    const [name, type, { offset: _, ...cases } = {}] = token
    return type === 'plural' ? Object.values(cases).flatMap((each) => valuesIn(each, name)) : [name]
  })
}

/** Why a translation cannot stand for its source. */
function faultsOf(source, translation) {
  let compiled
  try {
    compiled = compileMessageOrThrow(translation)
  } catch {
    return ['bad syntax']
  }
  const partsOf = (text, tokens) => [...valuesIn(tokens), ...(text.match(/<\/?\d+\/?>/g) ?? [])]
  const pluralsOf = (text) => Array.from(text.matchAll(/\{(\w+), plural,/g), ([, name]) => name)
  const [wanted, given] = [partsOf(source, compileMessageOrThrow(source)), partsOf(translation, compiled)]
  const allowed = [...wanted, ...pluralsOf(source)]
  return [
    ...new Set([
      ...wanted.filter((part) => !given.includes(part)).map((part) => `lacks ${part}`),
      ...[...given, ...pluralsOf(translation)].filter((part) => !allowed.includes(part)).map((part) => `adds ${part}`),
    ]),
  ]
}

test.each([
  ['{n, plural, one {# file} other {# files}}', '{n, number} 个文件', []],
  ['{n, plural, one {It is} other {They are}} in <0>{path}</0>', '位于 <0>{path}</0>', []],
  ['{n, plural, one {# file} other {# files}}', '# 个文件', ['lacks n']],
  ['In <0>{path}</0>', '位于 <0>{name}', ['lacks path', 'lacks </0>', 'adds name']],
  ['{n} files', '{n, plural, other {# 个文件}', ['bad syntax']],
])('the check of %s as %s finds %j', (source, translation, faults) => {
  expect(faultsOf(source, translation)).toEqual(faults)
})

test('the page offers the languages that have catalogs', () => {
  expect(LOCALES).toEqual(config.locales)
})

describe.each(LOCALES.filter((locale) => locale !== 'en'))('the %s catalog', async (locale) => {
  const entries = await catalog.read(locale)

  test('translates every message of the source (run `npm run extract`, then fill in the empty ones)', () => {
    expect(Object.keys(inSource).length).toBeGreaterThan(2000)
    const missing = Object.keys(inSource).filter((id) => !entries[id]?.translation)
    expect(missing.map((id) => inSource[id].message)).toEqual([])
  })

  test('holds no message that the source has lost (run `npm run extract`)', () => {
    const outdated = Object.keys(entries).filter((id) => !inSource[id])
    expect(outdated.map((id) => entries[id].message)).toEqual([])
  })

  test('keeps the placeholders and tags of each message', () => {
    const faults = Object.values(entries).flatMap(({ message, translation }) =>
      translation ? faultsOf(message, translation).map((fault) => `${fault}: ${message}`) : [],
    )
    expect(faults).toEqual([])
  })
})
