import { expect, test } from 'vitest'
import { factsOf, fileWords } from './included'

const FULL = {
  scenario: {
    version: 1,
    name: 'a',
    spark: '3.5',
    cores: 3,
    rowGroupSize: 19,
    conf: { key: 'value' },
    racks: { h1: '/r' },
    cluster: {
      racks: 2,
      hostsPerRack: 4,
      replication: 5,
      placeBy: 'size',
      cached: [{ path: '/a', block: 6, host: 'h2' }],
    },
    read: { api: 'textFile', path: '/in', minPartitions: 7, options: { lineSep: ';' } },
    save: { path: '/out', codec: 'gzip' },
    files: [
      { path: 'file:///a', size: 8, lineLength: 9, sizeRange: [7, 10], blockSize: 11, placement: 12 },
      { path: 'file:///b', text: 'text', blocks: [{ hosts: ['h3'], cachedHosts: ['h4'] }] },
    ],
  },
  view: { tab: 'bytes', split: 13, byte: { file: 14, offset: 15 }, range: [16, 17], openPartition: 18 },
}

const listed = ({ scenario, view }) =>
  JSON.stringify([factsOf(scenario, view), scenario.files.map((file) => [file.path, fileWords(file)])])

const leavesOf = (value, keys = []) =>
  typeof value === 'object' ? Object.entries(value).flatMap(([key, each]) => leavesOf(each, [...keys, key])) : [keys]

test.for(leavesOf(FULL).map((keys) => keys.join('.')))('the list shows %s', (path) => {
  const [changed, keys] = [structuredClone(FULL), path.split('.')]
  const last = keys.pop()
  const holder = keys.reduce((value, key) => value[key], changed)
  // Only a real reader has a name.
  holder[last] = last === 'api' ? 'dataFrame' : holder[last] + 1
  expect(listed(changed)).not.toBe(listed(FULL))
})

test('the list says whether a file brings its content', () => {
  const files = [{ size: 3, blockSize: 2048 }, { base64: 'AA==' }, { path: 'file:///d/' }]
  expect(files.map((file) => fileWords({ path: 'file:///a', ...file }))).toEqual([
    '3 B, block size 2 KiB, no content',
    'all of its bytes',
    'an empty folder',
  ])
})
