import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { ChecksumFile } from '../output/checksum-file'
import { filesOfTask, planDownload } from '../output/download'
import { namespaceOf, nodeOf } from '../fs/scenario-files'
import { parseScenario } from '../model/schema'
import { Conf } from '../model/settings/conf'
import { splitsOf } from '../splits/plan'
import { readerOf } from '../readers/readers'
import { Reading } from './reading'

const recorded = readFileSync(new URL('../../../e2e/spark/cases/local-disk.jsonl', import.meta.url), 'utf8')
const CASES = recorded
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ expected }) => expected.partitions)

function open(scenario, namespace = namespaceOf(scenario.files)) {
  const conf = new Conf(scenario)
  const reader = readerOf(conf)
  const plan = reader.plan(reader.list(namespace, conf), conf)
  return { plan, conf, reading: new Reading(plan.splits, reader.format(conf), plan.packing) }
}

async function countOf({ plan, reading }, partition) {
  let records = 0
  for (const split of splitsOf(plan, partition)) {
    const { count, failure } = await reading.countOrFailure(split, UNHURRIED)
    if (failure) return failure.message
    records += count
  }
  return records
}

test.for(CASES)('the screen and the part files agree with Spark: $scenario.name', async ({ scenario, expected }) => {
  const opened = open(parseScenario(scenario))
  const { records, failing } = await opened.reading.countAll(UNHURRIED)
  expect(records).toBe(expected.partitions.reduce((sum, { recordCount = 0 }) => sum + recordCount, 0))
  expect(failing?.partitionCount ?? 0).toBe(expected.partitions.filter(({ taskError }) => taskError).length)
  for (const [partition, { recordCount, sha256, taskError }] of expected.partitions.entries()) {
    expect(await countOf(opened, partition)).toBe(taskError?.message ?? recordCount)
    const written = await filesOfTask(await planDownload(opened.plan, opened.conf), partition, UNHURRIED).then(
      async ([{ blob }]) =>
        Buffer.from(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer())).toString('hex'),
      ({ message }) => message,
    )
    expect(written).toBe(taskError?.message ?? sha256)
  }
})

test('a large file has no count until it is verified, and the count follows its .crc file as that changes', async () => {
  const text = 'line\n'.repeat(500_000)
  async function checksumsOf(content) {
    const sums = new ChecksumFile(512)
    await sums.write(Buffer.from(content))
    return nodeOf({ base64: Buffer.from(await new Blob(sums.finish()).arrayBuffer()).toString('base64') })
  }
  const scenario = parseScenario({ files: [{ path: 'file:///a', text }], read: { path: '/a', minPartitions: 4 } })
  const namespace = namespaceOf(scenario.files)
  async function counted() {
    const { plan, reading } = open(scenario, namespace)
    const before = await reading.of(0).count(plan.splits.at(3), UNHURRIED)
    const { records, failing } = await reading.countAll(UNHURRIED)
    return { before, records, failing: failing?.files.map(({ partition }) => partition), isExact: reading.isExact(0) }
  }
  expect(await counted()).toMatchObject({ records: 500_000, failing: undefined })
  namespace.put('file:///.a.crc', await checksumsOf(`${text.slice(0, -2)}!\n`))
  expect(await counted()).toEqual({ before: undefined, records: 375_001, failing: [3], isExact: false })
  namespace.put('file:///.a.crc', await checksumsOf(text))
  expect(await counted()).toEqual({ before: undefined, records: 500_000, failing: undefined, isExact: true })
})

test('the lines of a failing split, and the split before a good one, can still be shown', async () => {
  const { scenario } = CASES.find(({ scenario }) => scenario.name === 'one stale chunk, textFile')
  const { plan, reading } = open(parseScenario(scenario))
  await reading.countAll(UNHURRIED)
  expect(await reading.of(0).readerBefore(plan.splits.at(5), UNHURRIED)).toBe(4)
  expect(await reading.of(0).unitsIn(1600, 1610, UNHURRIED)).toMatchObject([{ split: 3, start: 1600, end: 1610 }])
})
