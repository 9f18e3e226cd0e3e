// Steps that lead to the files that the user wants. Every proposal is planned before it is made.
import { isRefusal } from '../../model/errors'
import type { Job } from '../../model/job'
import { checkLimit } from '../../model/limits'
import type { Step, WriteCall } from '../../model/scenario'
import { Conf } from '../../model/settings/conf'
import { MAX_RECORDS_PER_FILE } from '../../model/settings/rows/saving'
import { MAX_PLANNED } from '../../output/write/limits'
import { clamp, isExact } from '../../output/write/range'
import type { FileCount } from '../../output/write/summary'
import { planWrite, type WritePlan, type WriteSource } from '../../output/write/write-plan'
import { STEP_LIMIT } from '../../stages/steps/limits'
import { narrowsRead } from '../findings/writes'

export type WriteGoal = { kind: 'count'; count: number } | { kind: 'size'; bytes: number } | { kind: 'onePerFolder' }

export interface WriteProposal {
  /** These take the place of the scenario's own. */
  steps: Step[]
  write?: WriteCall
  files: FileCount
  medianBytes: number
  shuffles: boolean
  /** How many tasks read the input. */
  readTasks: number
  /** False for one that only comes near. */
  isMet: boolean
}

interface Trial {
  steps: Step[]
  write?: WriteCall
  plan: WritePlan
  conf: Conf
}

const MAX_PROPOSALS = 3
/** Files are of about a size if the median and the largest are within this factor of it. */
const SIZE_TOLERANCE = 1.5

class Adviser {
  /** The write without a limit on the rows of a file. */
  private readonly unlimited?: WriteCall

  constructor(
    private readonly source: WriteSource,
    private readonly conf: Conf,
    private readonly current: WritePlan,
    private readonly job: Job,
  ) {
    const { write } = conf.setup
    const isLimited = write && current.summary.maxRecordsPerFile !== undefined
    // The option overrules the setting.
    this.unlimited = isLimited
      ? { ...write, maxRecordsPerFile: conf.get(MAX_RECORDS_PER_FILE) > 0 ? 0 : undefined }
      : write
  }

  private get byFolder(): Step[] | undefined {
    if (!this.current.summary.folders) return undefined
    // In repartition, unlike in partitionBy, a dot leads into a struct.
    const quoted = (name: string): string => (/[.`]/.test(name) ? `\`${name.replaceAll('`', '``')}\`` : name)
    return [{ op: 'repartition', columns: this.conf.setup.write!.partitionBy!.map(quoted) }]
  }

  private async plan(steps: Step[], write = this.unlimited): Promise<Trial | undefined> {
    const conf = new Conf({ ...this.conf.setup, steps, write })
    try {
      return { steps, write, conf, plan: await planWrite(this.source, conf, this.job) }
    } catch (error) {
      if (!isRefusal(error)) throw error
    }
  }

  /** The counts of tasks on either side of the wanted number of files. More tasks give about as many files or more. */
  private async around(op: Step['op'], fileCount: number, maxTasks: number): Promise<Array<Trial | undefined>> {
    let [low, high] = [1, Math.min(fileCount, maxTasks)]
    const withCount = (count: number): Promise<Trial | undefined> => this.plan([{ op, count }])
    if (!this.byFolder) return [await withCount(high)]
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      const files = (await withCount(middle))?.plan.summary.files
      if ((files?.likely ?? Infinity) < fileCount) low = middle + 1
      else high = middle
    }
    return [await withCount(low), low > 1 ? await withCount(low - 1) : undefined]
  }

  async forCount(count: number): Promise<Array<Trial | undefined>> {
    const readCount = this.source.plan.packing.partitionCount
    return [
      await this.plan([]),
      this.byFolder && (await this.plan(this.byFolder)),
      ...(readCount > 1 ? await this.around('coalesce', count, readCount - 1) : []),
      ...(await this.around('repartition', count, MAX_PLANNED)),
    ]
  }

  async forSize(bytes: number): Promise<Array<Trial | undefined>> {
    const total = this.current.spreads[0].tasks.sum((load) => load.bytes)
    const trials = await this.forCount(Math.max(1, Math.round(total / bytes)))
    const { rows } = this.current.summary
    if (!this.byFolder || !rows) return trials
    // Folders differ in size, and a limit on rows cuts only those that need it.
    const maxRecordsPerFile = Math.max(1, Math.round((bytes * rows) / total))
    return [...trials, await this.plan(this.byFolder, { ...this.unlimited!, maxRecordsPerFile })]
  }

  async forOnePerFolder(): Promise<Array<Trial | undefined>> {
    return [
      await this.plan([]),
      await this.plan(this.byFolder ?? [{ op: 'repartition', count: 1 }]),
      await this.plan([{ op: 'coalesce', count: 1 }]),
    ]
  }
}

/** How far a plan is from the goal: 0 where it meets it, and Infinity where that cannot be told. */
function missOf({ summary: { files, folders, sizes }, spreads }: WritePlan, goal: WriteGoal): number {
  if (goal.kind === 'onePerFolder') {
    const { hashed, taskRange } = spreads.at(-1)!
    const isOneWriter = taskRange.max === 1 || (!!folders && !!hashed)
    return isOneWriter || (isExact(files) && files.max === (folders?.min ?? 1)) ? 0 : Infinity
  }
  if (files.likely === undefined || !sizes) return Infinity
  if (goal.kind === 'count') return Math.abs(Math.log(files.likely / goal.count))
  const miss = Math.max(Math.abs(Math.log(sizes.median / goal.bytes)), Math.log(sizes.max / goal.bytes))
  return miss <= Math.log(SIZE_TOLERANCE) ? 0 : miss
}

/** Best first. Those that only come near are given only where none meets the goal. */
export async function adviseWrite(
  source: WriteSource,
  conf: Conf,
  goal: WriteGoal,
  job: Job,
): Promise<WriteProposal[]> {
  checkLimit(STEP_LIMIT, source.plan.splits.count)
  const adviser = new Adviser(source, conf, await planWrite(source, conf, job), job)
  const trials = await (goal.kind === 'count'
    ? adviser.forCount(Math.round(clamp(goal.count, { min: 1, max: Number.MAX_SAFE_INTEGER })))
    : goal.kind === 'size'
      ? adviser.forSize(Math.max(1, goal.bytes))
      : adviser.forOnePerFolder())
  const ranked = trials
    .filter((trial) => !!trial)
    .map((trial) => {
      const { summary, stages } = trial.plan
      // Idle cores cost more than a shuffle does.
      const cost = narrowsRead(trial.plan, trial.conf) ? 3 : stages.isShuffled ? 2 : trial.steps.length
      return { ...trial, miss: missOf(trial.plan, goal), cost: cost + (summary.emptyFileCount > 0 ? 4 : 0) }
    })
    .filter(({ miss }) => miss < Infinity)
    .sort((a, b) => a.miss - b.miss || a.cost - b.cost)
  const isFirstOfItsKind = (trial: Trial, nth: number): boolean =>
    ranked.findIndex((other) => kindOf(other) === kindOf(trial)) === nth
  return ranked
    .filter((trial, nth) => isFirstOfItsKind(trial, nth) && (trial.miss === 0 || ranked[0].miss > 0))
    .slice(0, MAX_PROPOSALS)
    .map(({ steps, write, plan: { summary, stages }, miss }) => ({
      steps,
      write,
      files: summary.files,
      medianBytes: summary.sizes?.median ?? 0,
      shuffles: stages.isShuffled,
      readTasks: stages.mapSide.partitionCount,
      isMet: miss === 0,
    }))
}

const kindOf = ({ steps }: Trial): string => steps.map(({ op, count }) => `${op} ${count === undefined}`).join()
