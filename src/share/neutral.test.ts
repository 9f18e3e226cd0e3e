import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { UNHURRIED } from '../core/model/job'
import { namespaceOf } from '../core/fs/scenario-files'
import { READ_APIS } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { Conf } from '../core/model/settings/conf'
import { readerOf } from '../core/readers/readers'
import { holdersOf } from '../core/readers/whole-files/holders'
import { capture } from './capture'
import { linkViewOf, packLink } from './link'
import { printScenario } from './scenario-file'

const CLUSTER = { racks: 2, hostsPerRack: 3, replication: 2 }

function show(value) {
  const scenario = parseScenario(value)
  const [namespace, conf] = [namespaceOf(scenario.files), new Conf(scenario)]
  return { namespace, conf, input: readerOf(conf).list(namespace, conf) }
}

const share = (value, content = false) => capture(show(value), { names: false, content }, 'link', UNHURRIED)
const partitionsOf = async (value) =>
  (await reportOf(parseScenario(JSON.parse(JSON.stringify(value))))).partitions.map(({ splits, ...rest }) => ({
    ...rest,
    splits: splits.map(({ start, length }) => [start, length]),
  }))

const word = fc.stringMatching(/^[a-z][a-z0-9]{2,9}$/)
const words = (length) => fc.uniqueArray(word, { minLength: length, maxLength: length })

/** All that a user could have called otherwise. */
const names = fc.record({
  nameNode: word,
  folder: word,
  files: words(6),
  hosts: words(3),
  racks: words(2),
  ending: word,
})

const shapes = fc.record({
  api: fc.constantFrom(...READ_APIS),
  placeBy: fc.constantFrom(undefined, 'path', 'size'),
  hasCluster: fc.boolean(),
  files: fc.array(
    fc.record({
      size: fc.constantFrom(0, 5, 64, 200, 333),
      isGzip: fc.boolean(),
      hosts: fc.option(fc.uniqueArray(fc.nat(2), { minLength: 1 }), { nil: undefined, freq: 2 }),
    }),
    { minLength: 1, maxLength: 6 },
  ),
})

function scenarioOf({ api, placeBy, hasCluster, files }, named) {
  const store = `hdfs://${named.nameNode}:8020`
  const paths = named.files.toSorted().map((name) => `${store}/${named.folder}/${name}-x.x${named.ending}`)
  const sorted = paths.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)))
  const hostOf = (host) => `${named.hosts[host]}.example`
  const listed = files.map(({ size, isGzip, hosts }, index) => ({
    path: sorted[index] + (isGzip ? '.gz' : ''),
    size,
    blocks: hosts && [{ hosts: hosts.map(hostOf), cachedHosts: hosts.map(hostOf).toSorted() }],
  }))
  const cached = ['dn1', 'dn2', 'dn3', hostOf(0)].map((host) => ({ path: listed[0].path, block: 0, host }))
  const racks = [0, 1, 2].map((host) => [hostOf(host), `/${named.racks[host % 2]}-x`])
  return {
    name: named.folder,
    conf: { 'fs.defaultFS': store, 'dfs.blocksize': '64', 'textinputformat.record.delimiter': '${fs.defaultFS}' },
    cluster: hasCluster ? { ...CLUSTER, placeBy, cached } : undefined,
    racks: Object.fromEntries(racks.toSorted()),
    files: listed,
    read: { api, path: `/${named.folder}`, minPartitions: 3, options: { pathFilter: `*.x${named.ending}*` } },
    save: { path: `/${named.folder}-out` },
  }
}

/** wholeTextFiles visits hosts and racks in an order that their names decide, and its plan depends on that. */
function visitingOrder(scenario) {
  if (scenario.read.api !== 'wholeTextFiles') return ''
  const { input, conf } = show(scenario)
  const { hosts, racks } = holdersOf(input, conf)
  return JSON.stringify([hosts, racks].map((holders) => holders.map(({ addedAs, files }) => [addedAs, files])))
}

test('other names for files, folders, hosts and racks give the very same link and scenario file', async () => {
  const compared = new Set()
  const property = fc.asyncProperty(shapes, names, names, async (shape, ...both) => {
    const scenarios = both.map((named) => scenarioOf(shape, named))
    fc.pre(visitingOrder(scenarios[0]) === visitingOrder(scenarios[1]))
    const [one, other] = await Promise.all(scenarios.map((scenario) => share(scenario)))
    expect(printScenario(one)).toBe(printScenario(other))
    expect(await packLink({ scenario: one, view: {} })).toBe(await packLink({ scenario: other, view: {} }))
    if (shape.files.some(({ hosts }) => hosts?.length > 1)) compared.add(shape.api)
  })
  await fc.assert(property, { seed: 4, numRuns: 400 })
  expect(compared.size).toBe(READ_APIS.length)
})

test('listed hosts keep their turns among those of the modelled cluster', async () => {
  const property = fc.asyncProperty(shapes, names, async (shape, named) => {
    const scenario = scenarioOf({ ...shape, api: 'wholeTextFiles', placeBy: 'size', hasCluster: true }, named)
    expect(visitingOrder(await share(scenario))).toBe(visitingOrder(scenario))
  })
  await fc.assert(property, { seed: 5, numRuns: 200 })
})

test('a file that is read twice keeps one set of replicas', async () => {
  const scenario = {
    cluster: { ...CLUSTER, placeBy: 'size' },
    files: ['a', 'b'].map((name) => ({ path: `hdfs://prod/${name}`, size: 200, blockSize: 64 })),
    read: { path: 'hdfs://prod/a,hdfs://prod/a,hdfs://prod/b' },
  }
  expect(await partitionsOf(await share(scenario))).toEqual(await partitionsOf(scenario))
})

test('a placement that came with a file stays behind, as does a rack that only looks like a modelled one', async () => {
  const shared = await share({
    cluster: { ...CLUSTER, placeBy: 'size' },
    racks: { worker: '/rack917' },
    files: [
      { path: 'hdfs://prod/a', size: 9, placement: 917 },
      { path: 'hdfs://prod/b', size: 9, blocks: [{ hosts: ['worker'] }] },
    ],
    read: { path: 'hdfs://prod/' },
  })
  expect(JSON.stringify(shared)).not.toContain('917')
})

test('a .crc file goes along with the content that it fails', async () => {
  const files = [
    { path: 'file:///d/mine', text: 'a\nc\n' },
    { path: 'file:///d/.mine.crc', base64: 'Y3JjAAAAAgAYVyqX' },
  ]
  const scenario = { files, read: { path: '/d/mine' } }
  expect((await share(scenario)).files).toHaveLength(1)
  for (const names of [false, true]) {
    const shared = await capture(show(scenario), { names, content: true }, 'link', UNHURRIED)
    expect((await reportOf(shared)).error.class).toBe('ChecksumException')
  }
})

test('only the known fields of the view go into a link', () => {
  const view = linkViewOf({ tab: 'bytes', split: 2, spotlight: 'blockSize', openFile: '/acme' })
  expect(JSON.stringify(view)).toBe('{"tab":"bytes","split":2}')
})
