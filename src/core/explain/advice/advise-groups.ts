// Advice for Parquet and ORC. A task without rows is no gain, so only those with rows count.
import { taskRowsOf } from '../../formats/columnar/task-rows'
import type { PlannedRead } from '../../formats/content-check'
import { Reading } from '../../formats/reading'
import type { Job } from '../../model/job'
import { CLOSE_RATIO, adviseCount, adviseSize, type Advice, type CountEmpty, type Proposal } from './advise'
import { roundGroupSize } from './group-size'

export async function adviseGroups(
  { input, conf, reading }: PlannedRead,
  wish: { count: number } | { bytes: number },
  job: Job,
): Promise<Advice> {
  const present = await taskRowsOf(reading, job)
  const { format, groupCount, groupBytes, isModel, unknownFileCount, damaged } = present.groups
  const groups = { format, count: groupCount, isModel, filesWithoutFooter: unknownFileCount }
  const countEmpty: CountEmpty = async ({ splits, packing }) =>
    (await taskRowsOf(new Reading(splits, reading.format, packing, reading.scans), job)).empty
  const forCount = (count: number): Promise<Advice> => adviseCount(input, conf, count, job, countEmpty)

  const presentWithRows = present.partitionCount - present.empty
  const addsOnlyEmpty = ({ partitionCount, emptyCount = 0 }: Proposal): boolean =>
    emptyCount > present.empty &&
    partitionCount - emptyCount <= presentWithRows &&
    partitionCount > present.partitionCount
  /** In place of such a proposal comes the best that keeps the tasks with rows, which may be the present settings. */
  async function withoutIdle(advice: Advice): Promise<Advice> {
    if (!advice.proposals.some(addsOnlyEmpty)) return advice
    const rest = advice.proposals.filter((proposal) => !addsOnlyEmpty(proposal))
    const proposals = rest.length > 0 ? rest : (await forCount(presentWithRows)).proposals
    return { obstacle: advice.obstacle ?? 'steps', proposals }
  }

  const isBeyondGroups = 'count' in wish ? wish.count > groupCount : groupBytes > CLOSE_RATIO * wish.bytes * groupCount
  if (isBeyondGroups && unknownFileCount === 0 && damaged.size === 0) {
    const { proposals } = await withoutIdle(await forCount(groupCount))
    const size = 'count' in wish ? roundGroupSize(groupBytes / wish.count) : wish.bytes
    return {
      obstacle: 'tooFewGroups',
      proposals,
      groups: { ...groups, rewriteSize: groupCount > 0 ? size : undefined },
    }
  }
  const advice =
    'count' in wish ? await forCount(wish.count) : await adviseSize(input, conf, wish.bytes, job, countEmpty)
  return { ...(await withoutIdle(advice)), groups }
}
