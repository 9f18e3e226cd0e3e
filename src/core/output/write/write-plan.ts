// Which files a job writes, for saveAsTextFile and for a DataFrame's write. It needs the count of rows, and no row.
import type { Reading } from '../../formats/reading'
import type { Job } from '../../model/job'
import type { Setup } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { MAX_RECORDS_PER_FILE } from '../../model/settings/rows/saving'
import { traitsOf } from '../../readers/traits'
import type { Plan } from '../../splits/plan'
import { planStages } from '../../stages/stages'
import type { Stages } from '../../stages/step-stage'
import { partitionColumnsOf } from './check-write'
import { FolderKeys, frameSchemaOf, type FrameColumn, type FrameSchema } from './columns'
import { cellsOf, fileCountOf, folderCountOf, type Cell, type WriteRules } from './file-counts'
import { checkCount } from './limits'
import { loadOf } from './loads'
import { hashedColumnsOf, isInFolders, movesOf, type Named } from './moves'
import { exactValueOf, isExact } from './range'
import { readLoadsOf, type KeyTotal, type ReadLoads } from './read-loads'
import { splitRowsOf, type Counting, type SplitRows } from './split-rows'
import { spreadsOf, type Spread } from './spread'
import type { Uncertainty, WriteSummary } from './summary'
import { sizesOf } from './written-files'

/** What a write takes from the read. It holds for any steps and any write. */
export interface WriteSource {
  plan: Plan
  reading: Reading
  rows: SplitRows
  /** Absent for an RDD. */
  schema?: FrameSchema
  /** By the folder columns that tell rows apart. A search for steps plans many times with the same. */
  loads: Map<string, { keys: FolderKeys; read: ReadLoads }>
}

export interface WritePlan {
  stages: Stages
  /** The read first, and the tasks that write last. */
  spreads: Spread[]
  totals: KeyTotal[]
  rules: WriteRules
  cells: Cell[]
  summary: WriteSummary
}

/** A DataFrame is written, unless the scenario only saves it as text. */
export function isFrameWrite({ read, write, save }: Setup): boolean {
  return !!traitsOf(read).isDataFrame && (!!write || !save)
}

export async function writeSourceOf(
  { plan, reading, conf }: { plan: Plan; reading: Reading; conf: Conf },
  counting: Counting,
  job: Job,
): Promise<WriteSource> {
  return {
    plan,
    reading,
    rows: await splitRowsOf(reading, counting, job),
    schema: await frameSchemaOf(plan.splits.input, conf),
    loads: new Map(),
  }
}

function rulesOf(conf: Conf, totals: KeyTotal[], { schema, keys, partitionBy }: Named): WriteRules {
  const isWrite = isFrameWrite(conf.setup)
  const maxRecords = isWrite ? (conf.setup.write?.maxRecordsPerFile ?? conf.get(MAX_RECORDS_PER_FILE)) : 0
  const counts = partitionBy.filter((column) => !isInFolders(column)).map((column) => schema!.valueCountOf(column))
  const names = new Map(totals.map(({ key }) => [key, keys.folderOf(key, partitionBy)]))
  const folders = partitionBy.length > 0 ? [...new Set(names.values())].sort() : ['']
  const places = new Map(folders.map((folder, place) => [folder, place]))
  return {
    writesEmpty: !isWrite ? 'everyTask' : partitionBy.length > 0 ? 'noTask' : 'firstTask',
    maxRecords: maxRecords > 0 ? maxRecords : Infinity,
    dataValues: {
      min: Math.max(1, ...counts.map((count) => count ?? 1)),
      max: counts.reduce<number>((product, count) => product * (count ?? Infinity), 1),
    },
    folders,
    folderOf: (key) => places.get(names.get(key)!)!,
  }
}

const isFiltered = ({ reasons }: Plan): boolean =>
  !!(reasons as { pruning?: { dataColumns: string[] } }).pruning?.dataColumns.length

async function loadsBy(
  source: WriteSource,
  named: FrameColumn[],
  job: Job,
): Promise<{ keys: FolderKeys; read: ReadLoads }> {
  const { plan, reading, rows, schema, loads } = source
  const columns = named.filter(
    (column, nth) => named.findIndex((other) => other.folderIndex === column.folderIndex) === nth,
  )
  const id = JSON.stringify(columns)
  if (!loads.has(id)) {
    const keys = new FolderKeys(schema, columns)
    const keyOf = columns.length > 0 ? (file: number): number => keys.keyOf(file) : undefined
    loads.set(id, { keys, read: await readLoadsOf(reading, rows, keyOf, isFiltered(plan), job) })
  }
  return loads.get(id)!
}

function uncertaintiesOf({ plan, rows }: WriteSource, spreads: Spread[], rules: WriteRules): Uncertainty[] {
  const { uncertainty, isMixed } = spreads.at(-1)!
  if (rules.writesEmpty === 'everyTask') return uncertainty ? [uncertainty] : []
  const all: Array<Uncertainty | false | undefined> = [
    rules.dataValues.max > 1 && 'dataColumn',
    uncertainty,
    isMixed && 'roundRobin',
    isFiltered(plan) && 'filteredRows',
    rows.hasListedFiles && 'noBytes',
    rows.hasUncountedFiles && 'notCounted',
  ]
  return [...new Set(all.filter((one) => !!one) as Uncertainty[])]
}

/** `conf` may differ from that of the source in its steps and its write. Throws what Spark would. */
export async function planWrite(source: WriteSource, conf: Conf, job: Job): Promise<WritePlan> {
  const { plan, rows, schema } = source
  const stages = await planStages(plan, conf, job)
  for (const { partitionCount } of stages.steps) checkCount(partitionCount)
  const isWrite = isFrameWrite(conf.setup)
  const partitionBy = isWrite ? partitionColumnsOf(schema!, conf) : []
  const hashed = stages.steps.flatMap((stage) => hashedColumnsOf(stage, schema))
  const { keys, read } = await loadsBy(source, [...partitionBy, ...hashed].filter(isInFolders), job)
  const named = { schema, keys, partitionBy }

  const spreads = await spreadsOf(read, movesOf(stages, named), job)
  const [last, rules] = [spreads.at(-1)!, rulesOf(conf, read.totals, named)]
  const cells = await cellsOf(last, rules, job)

  const files = await fileCountOf(cells, last, read.totals, rules, job)
  const isListed = !last.uncertainty && rules.dataValues.max === 1 && cells.every((cell) => isExact(cell.files))
  await job.pace()
  const empty = last.uncertainty ? [] : cells.filter((cell) => cell.rows.max === 0)
  const summary: WriteSummary = {
    call: isWrite ? 'write' : 'saveAsTextFile',
    files,
    folders: partitionBy.length > 0 ? folderCountOf(read.totals, rules) : undefined,
    tasks: { ...last.taskRange, likely: last.tasks.length },
    uncertainties: isExact(files) ? [] : uncertaintiesOf(source, spreads, rules),
    dataColumns: partitionBy
      .filter((column) => !isInFolders(column))
      .map((column) => ({ name: column.name, valueCount: schema!.valueCountOf(column) })),
    maxRecordsPerFile: rules.maxRecords === Infinity ? undefined : rules.maxRecords,
    emptyFileCount: empty.reduce((sum, { taskCount }) => sum + taskCount, 0),
    rows: exactValueOf(loadOf(read.totals).rows),
    sizes: files.likely === undefined ? undefined : await sizesOf(cells, rules.maxRecords, job),
    failingPartition: rows.failingSplit === undefined ? undefined : plan.packing.partitionOf(rows.failingSplit),
    listedCount: isListed && !partitionBy.some((column) => !isInFolders(column)) ? files.min : 0,
    isComplete: rows.isComplete,
  }
  return { stages, spreads, totals: read.totals, rules, cells, summary }
}
