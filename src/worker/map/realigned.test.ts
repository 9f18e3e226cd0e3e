import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../../core/model/job'
import { planned } from '../../core/test-support'
import { Snapshot } from '../session'
import { layoutOf } from './layout'
import { realignedIn } from './realigned'

test('the map marks a split that fails, and keeps the counts of the others', async () => {
  const files = [gzipSync('a\n').subarray(0, -4), gzipSync('b\nc\n')].map((bytes, nth) => ({
    path: `hdfs://nn/data/${nth}.gz`,
    base64: bytes.toString('base64'),
  }))
  const { conf, input } = planned({ files, read: { api: 'textFile', path: 'hdfs://nn/data' } })
  const snapshot = new Snapshot(conf, () => input)
  const view = { start: 0, end: input.totalSize, widthPx: 800 }
  expect(await realignedIn(snapshot, layoutOf(snapshot, view), view, UNHURRIED)).toMatchObject({
    ranges: [
      { fails: true, records: undefined },
      { fails: false, records: 2 },
    ],
    isComplete: true,
  })
})
