import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { InputError } from '../core/model/errors'
import { EXAMPLE } from '../example/example'
import { parseFragment, printFragment } from './fragment'
import { packLink, unpackLink } from './link'
import { printScenario, readScenario } from './scenario-file'

const LINKED = { scenario: EXAMPLE, view: { tab: 'bytes', split: 2, range: [10.5, 200], byte: { file: 0, offset: 7 } } }
const DATA = await packLink(LINKED)
const open = (data) => unpackLink({ version: '1', data })
const packed = (text) => deflateSync(text).toString('base64url')

/** The result, or nothing for a refusal. Any other error is a fault. */
const attempt = (data) => open(data).catch((error) => void expect(error).toBeInstanceOf(InputError))

test('a link gives back any text, size and view', async () => {
  const text = fc.string({ unit: 'binary' })
  const property = fc.asyncProperty(text, text, fc.maxSafeNat(), fc.boolean(), async (name, text, size, isEmbed) => {
    const files = [
      { path: `file:///${name}a`, text },
      { path: 'file:///b', size },
    ]
    const linked = { scenario: { ...EXAMPLE, name, files }, view: { split: size } }
    const { hash } = new URL(printFragment(await packLink(linked), isEmbed), 'https://example.test/')
    expect(parseFragment(hash).isEmbed).toBe(isEmbed)
    expect(await unpackLink(parseFragment(hash))).toEqual(linked)
  })
  await fc.assert(property, { seed: 1 })
})

test('version 1 is JSON in a zlib stream, whoever made it', async () => {
  const { scenario, view } = await open(packed('{"scenario":{"read":{"path":"/a"}}}'))
  expect([scenario.read, view]).toEqual([{ api: 'textFile', path: '/a' }, {}])
})

const KEPT_LINKS = JSON.parse(readFileSync(new URL('../../e2e/fixtures/links-version-1.json', import.meta.url), 'utf8'))

test.for(KEPT_LINKS)('a link of release 0.1.0 shows what it showed: $name', async ({ link, view, partitions }) => {
  const linked = await unpackLink(parseFragment(link))
  expect(linked.view).toEqual(view)
  expect((await reportOf(linked.scenario)).partitions).toMatchObject(partitions)
})

test('a link that is cut anywhere says so', async () => {
  for (let end = 0; end < DATA.length; end++) await expect(open(DATA.slice(0, end))).rejects.toThrow('cut short')
})

test('an altered link never opens as another scenario', async () => {
  const property = fc.asyncProperty(fc.nat(DATA.length), fc.nat(3), fc.string(), async (at, lost, added) => {
    expect([LINKED, undefined]).toContainEqual(await attempt(DATA.slice(0, at) + added + DATA.slice(at + lost)))
  })
  await fc.assert(property, { seed: 2, numRuns: 300 })
})

test('any data and any payload give a scenario or a refusal', async () => {
  const [top, field] = [
    fc.constantFrom('scenario', 'view'),
    fc.constantFrom(...Object.keys({ ...EXAMPLE, ...LINKED.view })),
  ]
  const nearly = fc
    .tuple(top, field, fc.jsonValue())
    .map(([at, key, value]) => ({ ...LINKED, [at]: { ...LINKED[at], [key]: value } }))
  const json = fc.oneof(fc.jsonValue(), nearly).map((value) => packed(JSON.stringify(value)))
  const data = fc.oneof(fc.string({ unit: 'binary' }), fc.base64String(), fc.uint8Array().map(packed), json, json)
  const counts = { opened: 0, refused: 0 }
  const property = fc.asyncProperty(data, async (each) => {
    counts[(await attempt(each)) ? 'opened' : 'refused']++
  })
  await fc.assert(property, { seed: 3, numRuns: 600 })
  expect(counts.opened).toBeGreaterThan(0)
  expect(counts.refused).toBeGreaterThan(0)
})

test.for([
  ['closes a sentence', `#v1=${DATA}).`],
  ['was wrapped', `#v1=${DATA.slice(0, 70)}%0D%0A%20${DATA.slice(70)}`],
  ['was escaped', `#embed%26v1%3D${DATA}`],
  ['was taken from a snippet', `#embed&amp;v1=${DATA}`],
])('a link that %s still opens', async ([, hash]) => {
  expect(await unpackLink(parseFragment(hash))).toEqual(LINKED)
})

test('other fragments are not links', () => {
  expect(['', '#', '#top', '#v1x'].map(parseFragment)).toEqual(Array(4).fill(undefined))
})

test('a newer, a long and a swelling link are each refused by name', async () => {
  await expect(unpackLink({ version: '2', data: DATA })).rejects.toThrow('version 2')
  await expect(open('A'.repeat(64_001))).rejects.toThrow('64,000 characters in a link')
  await expect(open(packed(' '.repeat(40 * 2 ** 20)))).rejects.toThrow('4,194,304 bytes in an unpacked link')
})

const read = (text) => readScenario(new Blob([text]))
const PRINTED = printScenario(EXAMPLE)

test.for([
  ['as it was saved', PRINTED],
  ['from Windows', `\ufeff${PRINTED.replaceAll('\n', '\r\n')}`],
  ['on one line among blank ones', `\n\n ${JSON.stringify(EXAMPLE)}\n\n`],
])('a scenario file opens %s', async ([, text]) => {
  expect(await read(text)).toEqual(EXAMPLE)
})

test.for([
  ['\n', 'It is empty'],
  [PRINTED.slice(0, -9), 'cut short'],
  [`${JSON.stringify(EXAMPLE)}\n`.repeat(3), 'It holds 3 scenarios'],
  ['{"read":{}}', 'at read.path'],
])('a bad scenario file is refused with its cause: %#', async ([text, cause]) => {
  await expect(read(text)).rejects.toThrow(cause)
})
