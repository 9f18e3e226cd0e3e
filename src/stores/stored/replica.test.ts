import { expect, test } from 'vitest'
import { HDFS, LOCAL } from '../../core/fs/namespace'
import { Replica } from './replica'

test('output on file:/// outlasts a log that another tab compacted', () => {
  const replica = new Replica(new Map())
  const part = { type: 'file', origin: 'stored', size: 3 }
  replica.make([
    { op: 'put', path: `${LOCAL}/output/part-00000`, node: part },
    { op: 'put', path: `${HDFS}/gone`, node: { type: 'file', origin: 'listed', size: 1 } },
  ])
  const records = [{ op: 'put', path: `${HDFS}/new`, origin: 'listed', size: 1 }]
  replica.catchUp({ isWhole: true, records, blobs: new Map() })
  expect(replica.namespace.get(`${LOCAL}/output/part-00000`)).toBe(part)
  expect([...replica.namespace.get(HDFS).children.keys()]).toEqual(['new'])
  expect(replica.fileCount).toBe(2)
})
