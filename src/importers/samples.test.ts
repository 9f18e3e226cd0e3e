import { readdirSync } from 'node:fs'
import { Readable } from 'node:stream'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { InputError } from '../core/model/errors'
import { UNHURRIED } from '../core/model/job'
import { parseScenario } from '../core/model/schema'
import { settingFor } from '../core/model/settings/table'
import { recursively } from '../core/readers/traits'
import { listingScenario } from './listing-call'
import { importPaste } from './paste'
import { withSettings } from './setup-for'
import { SAMPLES, importOf, pasteOf, sample } from './test-support'

const NAMES = readdirSync(SAMPLES).filter((name) => /\.(txt|xml|conf)$/.test(name))
const LISTINGS = NAMES.filter((name) => name.endsWith('.txt'))
/** What stands before the printed paths, by the start of a sample's name. */
const BASES = {
  'hdfs-': 'hdfs://cluster:8020',
  fsck2: 'hdfs://nn1.orchard.example',
  fsck3: 'hdfs://nn.tidepool.example',
  's3-ls': 's3a://kelp-events/',
  gsuti: '',
  'ls-lR': 'file:///user/spark/',
}

const expectedOf = (name) => JSON.parse(sample(name.replace(/\.\w+$/, '.expected.json')))

async function scenarioOf(imported) {
  const blank = parseScenario({ read: { path: 'file:///' } })
  const scenario = await (imported.files ? listingScenario : withSettings)(blank, imported)
  return parseScenario(JSON.parse(JSON.stringify(scenario)))
}

describe.for(LISTINGS)('%s', (name) => {
  test('gives its expected files', async () => {
    const { files, racks, lossCount } = await importOf(sample(name))
    const found = files.map(({ path, size, blockSize, blocks }) => ({
      path,
      size,
      blocks: blocks?.map(({ hosts }, at) => ({ length: Math.min(blockSize, size - at * blockSize), hosts })),
    }))
    const expected = expectedOf(name)
    const approximate = files.some(({ sizeRange }) => sizeRange) || undefined
    const based = expected.files.map((file) => ({ ...file, path: BASES[name.slice(0, 5)] + file.path }))
    expect({ files: found, racks, approximate }).toEqual({ ...expected, files: based })
    expect(lossCount).toBe(0)
  })

  test('is read whole by its scenario, apart from hidden files and those said to be left out', async () => {
    const scenario = await scenarioOf(await importOf(sample(name)))
    const plain = await reportOf(scenario)
    const leavesOut = plain.findings.some(({ code }) => code === 'unreadFiles')
    const { reasons } = leavesOut ? await reportOf(recursively(scenario)) : plain
    const visible = expectedOf(name).files.filter(({ path }) => !/\/[._]/.test(path))
    expect(reasons.totalSize).toBe(visible.reduce((sum, { size }) => sum + size, 0))
  })

  test.for([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['indents and trailing spaces', (text) => text.replace(/^.*$/gm, '    $& ')],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['runs of spaces made one', (text) => text.replace(/ +/g, ' ')],
    ['runs of spaces made no-break', (text) => text.replace(/ {2,}/g, (run) => '\u00a0'.repeat(run.length))],
    ['a title and a fence', (text) => `Here is what we have:\n\`\`\`\n${text}\n\`\`\`\n`],
    ['log lines', (text) => `SLF4J: no binding\n2031-04-09 08:15:02 WARN slow 12 times\n${text}`],
    ['colours', (text) => text.replace(/\S+$/gm, '\x1b[01;34m$&\x1b[0m')],
  ])('is the same with %s', async ([, change]) => {
    const { files, roots, racks } = await importOf(sample(name))
    expect(await importOf(change(sample(name)))).toMatchObject({ files, roots, racks, lossCount: 0 })
  })

  test('leaves no line unaccounted for', async () => {
    expect((await pasteOf(sample(name))).left).toEqual([])
  })

  test('gives the same sizes without its prompt', async () => {
    const [whole, bare] = await Promise.all(
      [sample(name), sample(name).replace(/^.*\n/, '')].map((text) => importOf(text)),
    )
    expect(bare.format).toBe(whole.format)
    expect(bare.files.map(({ size }) => size)).toEqual(whole.files.map(({ size }) => size))
  })
})

test.for(NAMES.filter((name) => !LISTINGS.includes(name)))(
  '%s keeps what is modelled and names the rest',
  async (name) => {
    const properties = Object.entries(expectedOf(name).properties)
    const { conf, ignored } = await importOf(sample(name))
    expect(conf).toEqual(Object.fromEntries(properties.filter(([key]) => settingFor(key))))
    expect(ignored.toSorted()).toEqual(properties.map(([key]) => key).filter((key) => !settingFor(key)))
  },
)

test('a long listing reads the same in chunks of any size', async () => {
  const lines = Array.from({ length: 9000 }, (_, at) => `2031-04-09 07:41:05 ${at} 果园/part-${at}`)
  const bytes = Buffer.from([...lines, '2031-04-09 07:41:05 x y'].join('\r\n'))
  for (const size of [7, 4099, 2 ** 18]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    )
    const { listing, skipped } = await importPaste([{ chunks: Readable.from(chunks) }], UNHURRIED)
    expect([...listing.files].map(({ path }) => path)).toEqual(lines.map((_, at) => `s3a://bucket/果园/part-${at}`))
    expect(skipped).toMatchObject([{ lineNumber: 9001 }])
  }
})

test('the scenario reads a root of any name', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'a_. *?[]{},\\:%#$\'"=é-^!'), minLength: 1, maxLength: 5 })
  const usable = name.filter((text) => text.trim() === text && !/^\.\.?$|^[._].*:/.test(text))
  await fc.assert(
    fc.asyncProperty(usable, fc.constantFrom('textFile', 'newAPIHadoopFile', 'wholeTextFiles'), async (root, api) => {
      const scenario = await scenarioOf(await importOf(`-rw-r--r--   3 a b 7 2031-04-09 07:41 /data/${root}/x`))
      // A root such as `a=:` is read from above, as a partition folder.
      const read = scenario.read.api === 'dataFrame' ? scenario.read : { ...scenario.read, api }
      const { partitions } = await reportOf({ ...scenario, read })
      expect(partitions[0].splits[0].path).toBe(`hdfs://cluster:8020/data/${root}/x`)
    }),
    { seed: 6, numRuns: 500 },
  )
})

async function expectResultOrClearError(text) {
  const imported = await importOf(text).catch((error) => error)
  if (imported instanceof Error) return void expect(imported).toBeInstanceOf(InputError)
  // Whatever was imported must be a scenario that `explain` takes.
  const scenario = await scenarioOf(imported)
  await reportOf({ ...scenario, read: { path: 'file:///none', api: 'textFile' }, conf: {} })
}

test('any damage to a sample gives a result or a clear error', async () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '/', '/../', '//', '9'.repeat(30), '\\', '<', '${', ':'),
  )
  const edits = fc.array(fc.tuple(fc.nat(5000), fc.nat(40), junk), { maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...NAMES), edits, (name, changes) =>
      expectResultOrClearError(
        changes.reduce((text, [seed, length, insert]) => {
          const at = seed % (text.length + 1)
          return text.slice(0, at) + insert + text.slice(at + length)
        }, sample(name)),
      ),
    ),
    { seed: 6, numRuns: 3000 },
  )
})

test('any text gives a result or a clear error', async () => {
  await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary', size: 'large' }), expectResultOrClearError), { seed: 6 })
})
