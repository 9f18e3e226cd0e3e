import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { planned } from '../test-support'
import { readStage } from './read/read-stage'
import { layOutWaves } from './waves'

test.for([
  { cpus: 1, hosts: 'dn1 dn1 dn1 dn2 dn2 dn2 dn1 dn1 dn1' },
  { cpus: 2, hosts: 'dn1 dn2 dn1' },
  { cpus: 9, hosts: 'dn1 dn2 dn1' },
])('three executors of three cores run tasks of $cpus on $hosts', async ({ cpus, hosts }) => {
  const { plan, conf } = planned({
    conf: { 'spark.executor.instances': 3, 'spark.executor.cores': 3, 'spark.task.cpus': cpus },
    cluster: { racks: 1, hostsPerRack: 2, replication: 1 },
    files: [{ path: 'hdfs://nn/a', size: 100 }],
    read: { path: 'hdfs://nn/a' },
  })
  const { coreHosts } = await layOutWaves(readStage(plan, conf), 0, conf, UNHURRIED)
  expect(coreHosts.join(' ')).toBe(hosts)
})
