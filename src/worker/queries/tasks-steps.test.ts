import { expect, test } from 'vitest'
import { UNHURRIED } from '../../core/model/job'
import { planned } from '../../core/test-support'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import { waves } from './tasks'

function wavesAfter(...steps) {
  const { namespace, conf } = planned({
    files: [{ path: 'hdfs://nn/a', size: 120, blockSize: 10 }],
    cores: 2,
    read: { path: 'hdfs://nn/a' },
    steps: steps.map(([op, count]) => ({ op, count })),
  })
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespace)
  session.configure(conf.setup)
  return waves(session, { split: 7, count: 10 }, UNHURRIED)
}

test('a coalesce narrows the read', async () => {
  expect(await wavesAfter(['coalesce', 3])).toMatchObject({
    partitionCount: 3,
    readPartitionCount: 12,
    waveCount: 2,
    shuffles: [],
    tasks: [0, 4, 8].map((split) => ({ split, bytes: 40 })),
    selected: { partition: 1 },
    neighbours: [0, 8],
  })
})

test('after a shuffle, a coalesce narrows only the stage that follows it', async () => {
  expect(await wavesAfter(['repartition', 5], ['coalesce', 2], ['repartition', 9])).toMatchObject({
    partitionCount: 12,
    shuffles: [2, 9],
    selected: { partition: 7 },
  })
})
