import fc from 'fast-check'
import { expect, test } from 'vitest'
import { characterAt, encodeText } from '../../../model/bytes/utf8'
import { UNHURRIED } from '../../../model/job'
import { DEFAULT_LINES } from '../line-options'
import { splitsOver } from '../../../test-support'
import { Utf8Check } from './encoding'
import { TextPass } from './text-pass'

const passOver = (content, name, delimiter) =>
  new TextPass(splitsOver(content, 1e9, name).input, {
    ...DEFAULT_LINES,
    delimiter: delimiter && encodeText(delimiter),
  })
const faultsOf = (content, name, delimiter) => passOver(content, name, delimiter).run(Infinity, UNHURRIED)
const encoded = (text, encoding) => new Uint8Array(Buffer.from(text, encoding))

test('the bytes called invalid are those that the decoder takes for no character, wherever the text is cut', () => {
  const byte = fc.constantFrom(0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xe1, 0xed, 0xf0, 0xf4, 0xf5)
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 12 }), fc.nat(12), (list, cut) => {
      const bytes = Uint8Array.from(list)
      const [expected, found] = [[], []]
      for (let at = 0; at < bytes.length; at += characterAt(bytes, at).length)
        if (!characterAt(bytes, at).isValid) expected.push(at)
      const check = new Utf8Check((offset, count) =>
        found.push(...Array.from({ length: count }, (_, at) => offset + at)),
      )
      check.take(bytes, 0, Math.min(cut, bytes.length), 0)
      check.take(bytes, cut, bytes.length, 0)
      check.end(bytes.length)
      expect(found).toEqual(expected)
    }),
    { seed: 5, numRuns: 3000 },
  )
})

test('Latin-1 is found by its place, and UTF-16 with or without its mark', async () => {
  expect((await faultsOf(encoded('ok\ncafé\nZürich\n', 'latin1'))).invalid).toMatchObject({
    count: 2,
    first: { offset: 6, line: 1, isBinary: false },
  })
  for (const text of ['\ufeffa\r\nb\r\n', 'one\r\ntwo\r\n']) {
    const found = await faultsOf(encoded(text, 'utf16le'))
    expect(found.wide.first.encoding).toBe('UTF-16LE')
    expect(found.wide.first.isMarked).toBe(text.startsWith('\ufeff'))
    expect([found.invalid, found.mixedEnds]).toEqual([undefined, undefined])
  }
  expect(Object.keys(await faultsOf('\ufeffZürich 数据 \ufffd\n'))).toEqual(['checkedBytes', 'totalBytes', 'isDone'])
})

test.for([
  { rule: 'a break in a field', text: 'a,b\n1,"x\ny"\n2,"p\nq\nr",3\n', count: 2, offset: 8 },
  { rule: 'doubled and escaped quotes', text: 'a;b\n"x""\ny\\"z";1', count: 1, offset: 8 },
  { rule: 'a field after a byte order mark', text: '\ufeff"a\nb",c\n', name: 'a.csv', count: 1, offset: 5 },
  { rule: 'fields without a break', text: 'a,b\n"x","y"\n"",""\n' },
  { rule: 'inches are not quotes', text: 'a,b\n5",x\n7",y\n' },
  { rule: 'prose is not CSV', text: 'Well, then.\n"It is\nlate", she said.\n' },
  { rule: 'nor is JSON', text: '{"a":1,"b":"x,"}\n{"a":2,"b":","}\n' },
  { rule: 'CRLF as the delimiter keeps an LF', text: 'a,b\r\n1,"x\ny"\r\n', delimiter: '\r\n' },
])('quoted fields: $rule', async ({ text, name, delimiter, count, offset }) => {
  const { cutFields } = await faultsOf(text, name, delimiter)
  expect([cutFields?.count, cutFields?.first.offset]).toEqual([count, offset])
})

test('mixed line ends are counted by kind, and the longest line is kept', async () => {
  const pass = passOver('a\r\nb\r\nlongest\nd\r')
  const { mixedEnds } = await pass.run(Infinity, UNHURRIED)
  expect(mixedEnds.first).toMatchObject({ offset: 13, line: 2, endings: { CRLF: 2, LF: 1, CR: 1 } })
  expect(pass.longestLines).toEqual([{ file: 0, offset: 6, line: 2, length: 8, isWhole: true }])
})

test('a pass keeps to its budget, says how far it came, and goes on from there', async () => {
  const pass = passOver(encoded(`${'x'.repeat(300_000)}é`, 'latin1'))
  const part = await pass.run(2 ** 17, UNHURRIED)
  expect(part).toEqual({ checkedBytes: 2 ** 17, totalBytes: 300_001, isDone: false })
  expect(pass.longestLines[0]).toMatchObject({ length: 2 ** 17, isWhole: false })
  expect(await pass.run(Infinity, UNHURRIED)).toMatchObject({ isDone: true, invalid: { first: { offset: 300_000 } } })
})
