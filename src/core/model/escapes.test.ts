import fc from 'fast-check'
import { expect, test } from 'vitest'
import { escapeText, unescapeText } from './escapes'

test('escapes are read as in Python, Scala and Hive', () => {
  expect(['\\u0001', '\\x01', '\\001', '\\n\\n', '\\\\n', '\\0'].map(unescapeText)).toEqual([
    '\x01',
    '\x01',
    '\x01',
    '\n\n',
    '\\n',
    '\0',
  ])
  expect(() => unescapeText('\\u00')).toThrow(/not a whole escape/)
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => unescapeText(escapeText(text)) === text),
    { seed: 3 },
  )
})
