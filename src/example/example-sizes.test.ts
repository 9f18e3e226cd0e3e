import { expect, test } from 'vitest'
import { HDFS } from '../core/fs/namespace'
import { withSetting } from '../core/model/settings/conf'
import { HDFS_BLOCK_SIZE } from '../core/model/settings/rows/splitting'
import { withCoresFrom, withExecutors } from '../core/model/settings/with-cores'
import { EXAMPLE } from './example'
import { MAX_EXAMPLE_GROWTH, examplePlacesAtHome, readsExample } from './example-places'
import { FIRST_SETUPS, adopted, changed, changedForUser, savedSetupOf, settled } from './example-sizes'
import { namespaceOf } from '../core/fs/scenario-files'
import { setupOf } from '../core/model/scenario'

const [TRAINS] = EXAMPLE.files
const PLACES = [`${HDFS}/data`]
const reading = (path) => (setup) => ({ ...setup, read: { ...setup.read, path } })
const blocksOf = (size) => (setup) => withSetting(setup, HDFS_BLOCK_SIZE, size)
const after = (setups, ...changes) => changes.reduce((now, change) => changed(now, PLACES, change), setups)
const blockSize = ({ setup }) => setup.conf['dfs.blocksize']

test.for([
  ['/data', true],
  ['/data/', true],
  ['hdfs:///data/*.log', true],
  ['hdfs://NameNode/data/{trains,buses}.log', true],
  ['../../data', true],
  ['/data,/data/trains.log', true],
  ['/data,/output', false],
  ['/data-2', false],
  ['/data*', false],
  ['/*', false],
  ['/data/../output', false],
  ['/data/{a,../output}', false],
  ['data', false],
  ['file:///data', false],
  ['hdfs://cluster:8020/data', false],
  ['', false],
  ['a:b', false],
])('%j reads just the example: %s', ([path, expected]) => {
  expect(readsExample(reading(path)(EXAMPLE), PLACES)).toBe(expected)
})

test('a path without a scheme is not the example on another default filesystem', () => {
  expect(readsExample({ ...reading('/data')(EXAMPLE), conf: {} }, PLACES)).toBe(false)
})

test.for([
  { files: [TRAINS, { path: `${HDFS}/other`, text: 'a' }, { path: `${HDFS}/data/empty/` }], places: PLACES },
  { files: [{ ...TRAINS, text: 'edited' }], places: PLACES },
  { files: [TRAINS, { path: `${HDFS}/data/mine.log`, text: 'a' }], places: [TRAINS.path] },
  { files: [TRAINS, { path: `${HDFS}/data/out/part-00000`, text: 'a' }], places: [TRAINS.path] },
  { files: [{ ...TRAINS, text: TRAINS.text + 'a'.repeat(MAX_EXAMPLE_GROWTH + 1) }], places: [] },
  { files: [{ path: TRAINS.path, size: 100, lineLength: 10 }], places: [] },
  { files: [], places: [] },
])('the example is only where no file of the user is: %#', ({ files, places }) => {
  expect(examplePlacesAtHome(namespaceOf(files))).toEqual(places)
})

test('each side keeps its own sizes, under any spelling, and shares the other settings', () => {
  const conf = { ...EXAMPLE.conf, 'spark.hadoop.mapred.min.split.size': '9', 'spark.sql.files.openCostInBytes': '1' }
  const played = after(FIRST_SETUPS, (setup) => ({
    ...setup,
    spark: '3.5',
    conf,
    read: { ...setup.read, minPartitions: 7 },
  }))
  const own = after(played, reading('/mine'))
  expect(own.setup).toMatchObject({ spark: '3.5', cores: undefined, read: { minPartitions: undefined } })
  expect(own.setup.conf).toEqual({ 'fs.defaultFS': HDFS })
  const back = after(own, blocksOf(1000), reading(EXAMPLE.read.path))
  expect(back.setup).toEqual(played.setup)
  expect(blockSize(after(back, reading('/other')))).toBe('1000')
})

test('a whole setup arrives as it is, even with a size that equals the one shown', () => {
  const whole = blocksOf(64)(reading('/mine')(setupOf(EXAMPLE)))
  expect(after(FIRST_SETUPS, () => whole).setup).toEqual(whole)
})

test('the sizes change sides when a file joins the example, and when it leaves', () => {
  const joined = settled(FIRST_SETUPS, [TRAINS.path])
  expect(blockSize(joined)).toBeUndefined()
  expect(settled(joined, PLACES)).toEqual(FIRST_SETUPS)
})

test('a change for the user reaches their files without the other sizes of the example', () => {
  const played = after(FIRST_SETUPS, (setup) => ({ ...setup, read: { ...setup.read, minPartitions: 7 } }))
  const imported = changedForUser(played, PLACES, blocksOf('256m'))
  expect(blockSize(imported)).toBe('256m')
  expect(after(imported, reading('/mine')).setup).toMatchObject({
    conf: { 'dfs.blocksize': '256m' },
    read: { minPartitions: undefined },
  })
})

test('a saved setup comes back with both sets, even where the user chose 64 bytes', () => {
  const setups = after(FIRST_SETUPS, blocksOf(30), reading('/mine'), blocksOf(64))
  expect(adopted(JSON.parse(JSON.stringify(savedSetupOf(setups))), PLACES, FIRST_SETUPS)).toEqual(setups)
})

test.for([
  { path: '/data', saved: '64', example: '64', own: undefined },
  { path: '/data', saved: '30', example: '30', own: undefined },
  { path: 'file:///dropped/a.log', saved: '64', example: '64', own: undefined },
  { path: '/mine', saved: '1g', example: '64', own: '1g' },
])('a setup with one set of sizes, $saved at $path, is shared out', ({ path, saved, example, own }) => {
  for (const aside of [undefined, 'damaged', { owner: 'user' }]) {
    const setups = adopted({ ...blocksOf(saved)(reading(path)(setupOf(EXAMPLE))), aside }, PLACES, FIRST_SETUPS)
    expect(setups.setup.read.path).toBe(path)
    expect(['/data', '/mine'].map((to) => blockSize(after(setups, reading(to))))).toEqual([example, own])
  }
})

test('the cores of the example stay with it, however they are given', () => {
  const own = after(FIRST_SETUPS, (setup) => withExecutors(setup, 3, 5), reading('/mine'))
  expect([own.setup.cores, own.setup.conf]).toEqual([undefined, { 'fs.defaultFS': HDFS }])
  expect(after(FIRST_SETUPS, reading('/mine'), reading('/data')).setup.cores).toBe(4)
})

test('imported settings take the place of cores that were typed, if they speak of cores', () => {
  const typed = { ...setupOf(EXAMPLE), cores: 9 }
  expect(withCoresFrom(typed, { 'spark.master': 'local[40]' }).cores).toBeUndefined()
  expect(withCoresFrom(typed, { 'dfs.blocksize': '1g' }).cores).toBe(9)
  expect(withCoresFrom(typed, { 'spark.dynamicAllocation.enabled': 'false' }).cores).toBe(9)
  const local = { ...typed, conf: { 'spark.master': 'local[4]' } }
  expect(withCoresFrom(local, { 'spark.executor.instances': '10' }).conf).toEqual({})
})

test.for([
  { path: '/data', cores: 4, example: 4, own: undefined },
  { path: '/data', cores: 16, example: 16, own: 16 },
  { path: '/mine', cores: 4, example: 4, own: 4 },
])('a setup stored with $cores shared cores at $path opens with them', ({ path, cores, example, own }) => {
  const aside = { owner: path === '/data' ? 'user' : 'example', conf: {} }
  const setups = adopted({ ...reading(path)(setupOf(EXAMPLE)), cores, aside }, PLACES, FIRST_SETUPS)
  expect(setups.setup.cores).toBe(cores)
  expect(['/data', '/mine'].map((to) => after(setups, reading(to)).setup.cores)).toEqual([example, own])
})
