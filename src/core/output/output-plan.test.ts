import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { readStage } from '../stages/read/read-stage'
import { planned } from '../test-support'
import { filesOfTask, zipOfOutput } from './download'
import { planTextFiles } from './output-plan'
import { prepareSave, writeOutput } from './save'

const { namespace, conf, plan } = planned({
  files: [{ path: 'file:///in/a', text: 'alpha\r\nbeta\r\ngamma\r\ndelta' }],
  read: { path: '/in', minPartitions: 3 },
})
const read = readStage(plan, conf)

/** Joins the four partitions of the read in pairs. */
const pairs = {
  ...read,
  partitionCount: 2,
  splitsOf: (partition) => [...read.splitsOf(2 * partition), ...read.splitsOf(2 * partition + 1)],
  openRunner(job, onRead) {
    const runner = read.openRunner(job, onRead)
    async function* run(partition) {
      yield* runner.run(2 * partition)
      yield* runner.run(2 * partition + 1)
    }
    return { ...runner, run }
  },
}

/** Task 0 writes no file, and task 1 writes two. */
const uneven = {
  stage: pairs,
  fileCount: 2,
  filesOf: (task) => (task === 0 ? [] : ['a', 'b']).map((name) => ({ name, content: (runner) => runner.run(task) })),
}

test.for([
  {
    name: 'the read',
    output: planTextFiles(read),
    texts: { 'part-00000': 'alpha\nbeta\n', 'part-00001': 'gamma\n', 'part-00002': 'delta\n', 'part-00003': '' },
  },
  {
    name: 'a stage made from the read',
    output: planTextFiles(pairs),
    texts: { 'part-00000': 'alpha\nbeta\ngamma\n', 'part-00001': 'delta\n' },
  },
  { name: 'tasks that write no file or several', output: uneven, texts: { a: 'delta\n', b: 'delta\n' } },
])('the ZIP, the single downloads and the save all hold the planned files: $name', async ({ output, texts }) => {
  const zip = unzipSync(new Uint8Array(await (await zipOfOutput(output, UNHURRIED)).arrayBuffer()))
  const zipped = Object.entries(zip).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])
  expect(Object.fromEntries(zipped)).toEqual({ ...texts, _SUCCESS: '' })

  const downloaded = {}
  for (let task = 0; task < output.stage.partitionCount; task++) {
    for (const { name, blob } of await filesOfTask(output, task, UNHURRIED)) downloaded[name] = await blob.text()
  }
  expect(downloaded).toEqual(texts)

  const save = { ...(await prepareSave(namespace, conf, 'hdfs://namenode:8020/out')), output }
  const { committer, blobOf } = await writeOutput(save, false, UNHURRIED)
  const saved = {}
  for (const [name, file] of committer.folder.root) saved[name] = await blobOf(file).text()
  expect(saved).toEqual({ ...texts, _SUCCESS: '' })
})

test("an observer is given each of a task's records, and the task's text stays the same", async () => {
  const records = ['']
  const observer = {
    text: (bytes, from, to) => records.push(records.pop() + Buffer.from(bytes.subarray(from, to))),
    line: () => records.push(''),
  }
  let text = ''
  for await (const { bytes } of read.openRunner(UNHURRIED).run(0, observer)) text += Buffer.from(bytes)
  expect([records, text]).toEqual([['alpha', 'beta', ''], 'alpha\nbeta\n'])
})
