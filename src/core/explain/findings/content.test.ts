import { expect, test } from 'vitest'
import { runCheck } from '../../formats/text/content/run-check'
import { TextPass } from '../../formats/text/content/text-pass'
import { DEFAULT_LINES } from '../../formats/text/line-options'
import { nodeOf } from '../../fs/scenario-files'
import { finding } from '../../model/finding'
import { UNHURRIED } from '../../model/job'
import { contentFindings } from './content'

const readWith = (checks, isCounted = true) => ({ reading: { format: { checks: async () => checks }, isCounted } })
const [FIRST, SECOND] = [1, 2].map((count) => finding('listedFiles', 'info', { count }))

test('the progress of one check keeps what the others have found', async () => {
  const reporting = async (_, effort, job) => (effort === 'none' ? [] : (job.progress([FIRST]), [FIRST]))
  const reports = []
  const job = { ...UNHURRIED, progress: ({ findings }) => reports.push(findings) }
  const { findings } = await contentFindings(readWith([reporting, async () => [SECOND]]), 'bounded', job)
  expect(reports).toEqual([[FIRST, SECOND]])
  expect(findings).toEqual([FIRST, SECOND])
})

test('a check that fails is named once the count has ended, beside the findings of the others', async () => {
  const checks = [() => Promise.reject(new Error('unreadable')), async () => [SECOND]]
  const whileCounting = await contentFindings(readWith(checks, false), 'bounded', UNHURRIED)
  expect(whileCounting).toEqual({ findings: [SECOND], isComplete: false })
  const { findings } = await contentFindings(readWith(checks), 'bounded', UNHURRIED)
  expect(findings).toMatchObject([
    SECOND,
    { code: 'checkFailed', values: { failure: { message: 'Error: unreadable' } } },
  ])
})

test('a check stops at its bound and says so, until it may read everything', async () => {
  const node = nodeOf({ text: 'a line\r\n'.repeat(2 ** 15) })
  const pass = new TextPass({ files: [{ path: 'file:/a', node }] }, DEFAULT_LINES)
  const run = (effort) => runCheck(pass, { effort, maxBytes: 2 ** 17 }, UNHURRIED, () => [])
  const stopped = finding('partlyChecked', 'info', { checkedBytes: 2 ** 17, totalBytes: 2 ** 18 })
  expect([await run('none'), await run('bounded'), await run('none'), await run('all')]).toEqual([
    [],
    [stopped],
    [stopped],
    [],
  ])
})
