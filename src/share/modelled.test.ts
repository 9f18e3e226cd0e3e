import { expect, test } from 'vitest'
import { modelledOnly } from './modelled'

const read = { api: 'textFile', path: '/a' } as const

test.for([
  ['k8s://https://ann:secret@api.corp:443', 'k8s://master'],
  ['spark://one.corp:7077,two.corp:7077', 'spark://master'],
  ['local[4]', 'local[4]'],
])('the master %s is shared as %s', ([master, shared]) => {
  expect(modelledOnly({ conf: { 'spark.master': master }, read }).conf).toEqual({ 'spark.master': shared })
})

test('a cluster that is switched off is not shared, for its cached replicas name files', () => {
  const disabledCluster = { racks: 1, hostsPerRack: 1, replication: 1, cached: [{ path: '/x', block: 0, host: 'a' }] }
  expect(modelledOnly({ conf: {}, disabledCluster, read }).disabledCluster).toBeUndefined()
})
