import { readFileSync, readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { taskLocations } from '../core/readers/preferred-locations'
import { UNHURRIED } from '../core/model/job'
import { EXAMPLE } from '../example/example'
import { namespaceOf } from '../core/fs/scenario-files'
import { READ_APIS } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { Conf } from '../core/model/settings/conf'
import { splitsOf } from '../core/splits/plan'
import { readerOf } from '../core/readers/readers'
import { capture } from './capture'
import { published } from './published'

const NOTHING = { names: false, content: false }
const NAMES = { names: true, content: false }
const ALL = { names: true, content: true }

function show(value) {
  const scenario = parseScenario(JSON.parse(JSON.stringify(value)))
  const [namespace, conf] = [namespaceOf(scenario.files), new Conf(scenario)]
  try {
    return { namespace, conf, input: readerOf(conf).list(namespace, conf) }
  } catch (error) {
    return { namespace, conf, error: error.message }
  }
}

const share = (scenario, included, carrier = 'file') => capture(show(scenario), included, carrier, UNHURRIED)

function planOf(scenario, more = () => ({})) {
  const { conf, input, error } = show(scenario)
  if (!input) return error
  try {
    const plan = readerOf(conf).plan(input, conf)
    const count = plan.packing.partitionCount
    const first = Array.from({ length: Math.min(count, 200) }, (_, partition) => ({
      splits: Array.from(splitsOf(plan, partition), (split) => [split.fileIndex, split.start, split.length]),
      ...more(plan, partition, conf),
    }))
    return { count, first, codecs: input.files.map(({ codec }) => codec?.name) }
  } catch (error) {
    return error.javaClass ?? error.message
  }
}

const hosts = (plan, partition, conf) => ({ hosts: taskLocations(plan, partition, conf) })
const paths = (plan, partition, conf) => ({
  ...hosts(plan, partition, conf),
  paths: Array.from(splitsOf(plan, partition), ({ file }) => file.path),
})

const folder = new URL('../../e2e/spark/cases/', import.meta.url)

describe.for(readdirSync(folder))('the recorded scenarios of %s', (name) => {
  const lines = readFileSync(new URL(name, folder), 'utf8').split('\n').filter(Boolean)
  const scenarios = lines.map((line) => JSON.parse(line).scenario)

  test('keep their plan under neutral names', async () => {
    for (const scenario of scenarios.filter((each) => show(each).input)) {
      expect(planOf(await share(scenario, NOTHING)), scenario.name).toEqual(planOf(scenario))
    }
  })

  test('keep their plan, hosts and errors under their own', async () => {
    for (const scenario of scenarios) {
      expect(planOf(await share(scenario, NAMES), paths), scenario.name).toEqual(planOf(scenario, paths))
    }
  })
})

const sizes = fc.array(fc.integer({ min: 0, max: 900 }), { minLength: 1, maxLength: 30 })

test("neutral names move none of the modelled cluster's replicas", async () => {
  const property = fc.asyncProperty(sizes, fc.constantFrom(...READ_APIS), async (each, api) => {
    const files = each.map((size, index) => ({ path: `hdfs://prod/logs/${index}.txt`, size }))
    const cached = ['dn1', 'dn2', 'dn3'].map((host) => ({ path: files[0].path, block: 0, host }))
    const cluster = { ...EXAMPLE.cluster, cached }
    const scenario = { ...EXAMPLE, cluster, files, read: { api, path: 'hdfs://prod/logs', minPartitions: 5 } }
    expect(planOf(await share(scenario, NOTHING), hosts)).toEqual(planOf(scenario, hosts))
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('wholeTextFiles groups alike when listed hosts and racks are renamed', async () => {
  const replicas = fc.uniqueArray(fc.nat(40), { minLength: 1, maxLength: 3 })
  const listing = fc.array(fc.tuple(fc.integer({ min: 1, max: 900 }), replicas), { minLength: 1, maxLength: 40 })
  const property = fc.asyncProperty(listing, fc.integer({ min: 1, max: 12 }), async (listed, minPartitions) => {
    const hostOf = (number) => `worker${number}.acme.test`
    const scenario = {
      files: listed.map(([size, held], index) => ({
        path: `hdfs://prod/${index}`,
        size,
        blocks: [{ hosts: held.map(hostOf) }],
      })),
      racks: Object.fromEntries(Array.from({ length: 41 }, (_, at) => [hostOf(at), `/acme/aisle${at % 5}`])),
      read: { api: 'wholeTextFiles', path: 'hdfs://prod/', minPartitions },
    }
    const shared = await share(scenario, NOTHING)
    expect(planOf(shared)).toEqual(planOf(scenario))
    expect(JSON.stringify(shared)).not.toMatch(/acme|worker|aisle|prod/)
  })
  await fc.assert(property, { seed: 2, numRuns: 100 })
})

const PRIVATE = {
  name: 'acme',
  conf: {
    'fs.defaultFS': 'hdfs://acme-nn',
    'fs.acme.impl': 'com.acme.Store',
    'spark.hadoop.fs.s3a.secret.key': 'hunter2',
    'dfs.blocksize': '8',
  },
  racks: { 'acme-1': '/acme-rack', elsewhere: '/far' },
  files: [
    { path: 'hdfs://acme-nn/acme/a.acme', text: '\ufeffpayroll\r\n', blocks: [{ hosts: ['acme-1'] }] },
    { path: 'hdfs://acme-nn/acme/b.acme.GZ', base64: '/wD+' },
    { path: 'hdfs://acme-nn/acme/c.acme', size: 2 ** 40, lineLength: 80 },
    { path: 'hdfs://acme-nn/acme/_hidden', text: 'unread' },
    { path: 'hdfs://acme-nn/elsewhere/d', text: 'unread' },
  ],
  read: { path: '/acme', options: { pathFilter: '*acme*', password: 'hunter2' } },
  save: { path: '/acme-out', codec: 'gzip' },
}

test('by default nothing but settings, sizes, recipes and codec endings goes in', async () => {
  const shared = await share(PRIVATE, NOTHING)
  expect(JSON.stringify(shared)).not.toMatch(/acme|hunter2|payroll|elsewhere|hidden|base64/)
  expect(shared.conf['dfs.blocksize']).toBe('8')
  expect(shared.files).toMatchObject([
    { path: 'hdfs://namenode:8020/data/file-1', size: 12 },
    { path: 'hdfs://namenode:8020/data/file-2.GZ', size: 3 },
    { path: 'hdfs://namenode:8020/data/file-3', size: 2 ** 40, lineLength: 80 },
  ])
})

test('with all included, what the path cannot reach and what is not modelled still stay behind', async () => {
  const shared = await share(PRIVATE, ALL)
  expect(JSON.stringify(shared)).not.toMatch(/hunter2|elsewhere|unread/)
  expect(shared.files).toMatchObject([
    { size: 6 },
    { text: '\ufeffpayroll\r\n' },
    { base64: '/wD+' },
    { lineLength: 80 },
  ])
})

test('names do not bring content, nor content names', async () => {
  expect(JSON.stringify(await share(PRIVATE, NAMES))).not.toContain('payroll')
  const content = JSON.stringify(await share(PRIVATE, { names: false, content: true }))
  expect(content).toContain('payroll')
  expect(content).not.toContain('acme')
})

test('a password, too much content and an error without its names are refused', async () => {
  const withPassword = { read: { path: 's3a://key:se/cret@bucket/a' } }
  await expect(share(withPassword, NAMES)).rejects.toThrow('holds a password')
  await expect(share({ read: { path: '/missing' } }, NOTHING)).rejects.toThrow('only be shown with the path')
  const large = { files: [{ path: 'file:///a', text: 'x'.repeat(32769) }], read: { path: '/a' } }
  await expect(share(large, ALL, 'link')).rejects.toThrow('The limit is 32,768 bytes of content in a link')
})

describe('the example', () => {
  const [trains] = EXAMPLE.files
  const read = (path) => ({ read: { ...EXAMPLE.read, path } })

  test.for([
    ['as it is', {}],
    ['with other settings', { conf: { ...EXAMPLE.conf, 'dfs.blocksize': '9' } }],
    ['through a pattern', read('/data/*.log')],
    ["beside the user's files", { files: [trains, { path: 'file:///dropped/mine', text: 'mine' }] }],
  ])('goes whole %s', async ([, change]) => {
    expect((await published(show({ ...EXAMPLE, ...change }), EXAMPLE)).files).toEqual([trains])
  })

  test.for([
    ['its file is edited', { files: [{ ...trains, text: trains.text.replace('Basel', 'Paris') }] }],
    ['its folder has another file', { files: [trains, { path: `${trains.path}.mine`, size: 1 }] }],
    ['the path names something else', read('/data/{trains.log,acme}')],
    ["the default filesystem is the user's", { conf: { 'fs.defaultFS': 'hdfs://acme' } }],
    ["it saves to the user's folder", { save: { path: '/acme' } }],
  ])('is private once %s', async ([, change]) => {
    expect(await published(show({ ...EXAMPLE, ...change }), EXAMPLE)).toBeUndefined()
  })
})
