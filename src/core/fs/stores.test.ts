import { describe, expect, test } from 'vitest'
import { hasReplicas } from '../cluster/replicas'
import { isBlockSizeGiven } from '../splits/block-size'
import { planned } from '../test-support'

const [MiB, GiB] = [2 ** 20, 2 ** 30]
const RECURSIVE = { 'mapreduce.input.fileinputformat.input.dir.recursive': 'true' }

const oneFile = (store, conf = {}, path = `${store}/d`) =>
  planned({ files: [{ path: `${store}/d/a`, size: GiB }], read: { path, minPartitions: 1 }, conf })
const countOf = (...args) => oneFile(...args).plan.packing.partitionCount

describe('block sizes', () => {
  test.for([
    ['webhdfs://nn:9870', 8, 'dfs.blocksize'],
    ['swebhdfs://nn:9871', 8, 'dfs.blocksize'],
    ['viewfs://main', 8, 'dfs.blocksize'],
    ['s3a://lake', 32, 'fs.s3a.block.size'],
    ['s3://lake', 16, 'fs.s3n.block.size'],
    ['gs://my_lake', 16, 'fs.gs.block.size'],
    ['abfs://raw@lake.dfs.core.windows.net', 4, 'fs.azure.block.size'],
    ['abfss://raw@lake.dfs.core.windows.net', 4, 'fs.azure.block.size'],
    ['wasb://raw@lake.blob.core.windows.net', 2, 'fs.azure.block.size'],
    ['wasbs://raw@lake.blob.core.windows.net', 2, 'fs.azure.block.size'],
    ['oss://lake', 16, 'fs.oss.block.size'],
    ['ofs://om', 4, 'ozone.scm.block.size'],
    ['dbfs:', 32, 'fs.local.block.size'],
    ['unheard-of://x', 32, 'fs.local.block.size'],
  ])('1 GiB on %s gives %i partitions, and %s changes that', ([store, count, key]) => {
    expect([countOf(store), countOf(store, { [key]: String(8 * MiB) })]).toEqual([count, 128])
  })

  test('ABFS holds its size to 256 MiB and passes over a unit, where WASB takes the one and fails on the other', () => {
    const sized = (scheme, size) => countOf(`${scheme}://raw@lake.example`, { 'fs.azure.block.size': size })
    expect([sized('abfs', String(GiB)), sized('abfs', '64m'), sized('wasb', String(GiB))]).toEqual([4, 4, 1])
    expect(() => sized('wasb', '64m')).toThrow('For input string: "64m"')
  })

  test('no setting changes ADL’s', () => {
    const { plan, conf } = oneFile('adl://lake.example', { 'fs.azure.block.size': '1', 'fs.local.block.size': '1' })
    expect([plan.packing.partitionCount, isBlockSizeGiven('adl', conf)]).toEqual([4, false])
  })

  test('Ozone writes units in two letters', () => {
    expect(countOf('ofs://om', { 'ozone.scm.block.size': '512MB' })).toBe(2)
  })
})

test('only HDFS and what stands for it have replicas', () => {
  const stores = ['hdfs://nn', 'webhdfs://nn', 'viewfs://main', 's3a://b', 'abfs://c@a', 'dbfs:', 'file://']
  expect(stores.filter((store) => hasReplicas(oneFile(store).input.files[0]))).toEqual(stores.slice(0, 3))
})

describe('the order of a listing', () => {
  function orderOn(store, names) {
    const files = names.map((name) => ({ path: `${store}/d/${name}`, size: 1 }))
    const { input } = planned({ files, read: { path: `${store}/d` }, conf: RECURSIVE })
    return input.files.map(({ path }) => path.split('/d/')[1])
  }
  const NAMES = ['a/x', 'a-b/x', 'b10', 'b9', 'c d']

  test.for([
    ['hdfs://nn', ['a/x', 'a-b/x', 'b10', 'b9', 'c d']],
    ['s3a://b', ['b10', 'b9', 'c d', 'a-b/x', 'a/x']],
    ['gs://b', ['a/x', 'b9', 'b10', 'a-b/x', 'c d']],
  ])('on %s', ([store, order]) => {
    expect(orderOn(store, NAMES)).toEqual(order)
  })

  test('S3A puts a folder at the end of its page of 1,000 keys', () => {
    const names = ['a/x', ...Array.from({ length: 1500 }, (_, nth) => `b${nth}`)]
    expect(orderOn('s3a://b', names).indexOf('a/x')).toBe(999)
  })
})

describe('which stores exist', () => {
  test.for(['viewfs://main', 'dbfs:/', 'oss://lake', 'abfss://raw@lake.example'])(
    'a default filesystem of %s does not stand in the way of a path on HDFS',
    (store) => {
      expect(countOf('hdfs://nn', { 'fs.defaultFS': store })).toBe(8)
    },
  )

  test('a vendor’s class serves the store that has files', () => {
    expect(countOf('s3://lake', { 'fs.s3.impl': 'com.amazon.ws.emr.hadoop.fs.EmrFileSystem' })).toBe(16)
    expect(countOf('s3a://lake', { 'fs.s3a.impl': 'shaded.databricks.S3AFileSystem' })).toBe(32)
    expect(countOf('s3://lake', { 'fs.s3.impl': 'org.apache.hadoop.fs.s3a.S3AFileSystem' })).toBe(32)
  })

  test('a scheme that nothing shows fails as in Spark', () => {
    expect(() => countOf('s3a://lake', {}, 's3://lake/d')).toThrow('No FileSystem for scheme "s3"')
    expect(() => countOf('hdfs://nn', { 'fs.defaultFS': 'hfds://nn' })).toThrow('No FileSystem for scheme "hfds"')
  })
})
