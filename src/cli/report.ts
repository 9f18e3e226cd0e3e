import { createHash } from 'node:crypto'
import { preferredLocations, taskLocations } from '../core/readers/preferred-locations'
import { assumptionsOf, type Assumption } from '../core/explain/assumptions/assumptions'
import { allFindings } from '../core/explain/findings/all'
import { bySeverity } from '../core/explain/findings/merge'
import { tableLogFindings } from '../core/explain/findings/kinds'
import type { Finding } from '../core/model/finding'
import { SparkError } from '../core/model/errors'
import { UNHURRIED } from '../core/model/job'
import { LIMITS, checkLimit } from '../core/model/limits'
import { Reading } from '../core/formats/reading'
import { readStage } from '../core/stages/read/read-stage'
import { planStages } from '../core/stages/stages'
import type { Stage } from '../core/stages/stage'
import type { Line } from '../core/formats/text/line-reader'
import type { Namespace } from '../core/fs/namespace'
import { ListingTrace } from '../core/fs/trace'
import { namespaceOf } from '../core/fs/scenario-files'
import type { Scenario } from '../core/model/scenario'
import { Conf } from '../core/model/settings/conf'
import { splitsOf, type Plan } from '../core/splits/plan'
import { loadReader, readerOf, type Reasons } from '../core/readers/readers'
import { choiceOf, readsText } from '../core/readers/traits'
import { resultOf, type ResultReport } from './result'
import { writeReportOf, type WriteReport } from './written'
import { savedOutput, type SavedFile } from './saved-output'
import { detailsOf } from '../core/readers/details'

interface RecordSummary {
  firstKey?: number
  lastKey?: number
  recordCount: number
  sha256: string
}

interface ErrorReport {
  class: string
  message: string | null
}

interface PartitionReport extends Partial<RecordSummary> {
  splits: Array<{ path: string; start: number; length: number }>
  preferredLocations: string[]
  taskLocations?: string[]
  /** What its task throws. */
  taskError?: ErrorReport
}

export interface Report extends Partial<ResultReport>, Partial<WriteReport> {
  name?: string
  partitionCount?: number
  reasons?: Reasons
  /** These and the findings come without their sentences, which `explain` adds. */
  assumptions?: Assumption[]
  findings?: Finding[]
  partitions?: PartitionReport[]
  output?: SavedFile[]
  error?: ErrorReport
}

/** Its partitions are made as they are printed, for there may be two million. */
export type LazyReport = Omit<Report, 'partitions'> & { partitions?: Iterable<PartitionReport> }

/** `counts` has what the tasks gave, if they were run. */
function* partitionsOf(plan: Plan, conf: Conf, counts: Array<Partial<PartitionReport>>): Generator<PartitionReport> {
  for (let partition = 0; partition < plan.packing.partitionCount; partition++) {
    yield {
      splits: Array.from(splitsOf(plan, partition), ({ file, start, length }) => ({ path: file.path, start, length })),
      preferredLocations: preferredLocations(plan, partition, conf),
      ...(detailsOf(conf).isWrapped && { taskLocations: taskLocations(plan, partition, conf) }),
      ...counts[partition],
    }
  }
}

async function summarise(stage: Stage, partition: number, hasKeys: boolean): Promise<RecordSummary> {
  const digest = createHash('sha256')
  const keys: Pick<RecordSummary, 'firstKey' | 'lastKey'> = {}
  let recordCount = 0
  function line({ key, fate }: Line): void {
    if (fate !== 'record') return
    recordCount++
    keys.firstKey ??= key
    keys.lastKey = key
  }
  const runner = stage.openRunner(UNHURRIED)
  try {
    for await (const { bytes } of runner.run(partition, { line })) digest.update(bytes)
  } finally {
    await runner.close()
  }
  return { ...(hasKeys && keys), recordCount, sha256: digest.digest('hex') }
}

/** Rows that are not text have no digest, only a count. `reading` must be counted. */
async function countRows(reading: Reading, plan: Plan, partition: number): Promise<Pick<RecordSummary, 'recordCount'>> {
  let recordCount = 0
  for (const split of splitsOf(plan, partition)) {
    recordCount += (await reading.of(split.fileIndex)!.count(split, UNHURRIED))!
  }
  return { recordCount }
}

async function summariser(plan: Plan, conf: Conf): Promise<(partition: number) => Promise<Partial<RecordSummary>>> {
  const reader = readerOf(conf)
  if (readsText(conf.setup.read)) {
    return (partition) => summarise(readStage(plan, conf), partition, reader.hasKeys)
  }
  const reading = new Reading(plan.splits, reader.format(conf), plan.packing)
  await reading.countAll(UNHURRIED)
  return (partition) => countRows(reading, plan, partition)
}

function errorReportOf(error: unknown): ErrorReport {
  if (!(error instanceof SparkError)) throw error
  return { class: error.javaClass, message: error.message || null }
}

const MAX_GENERATED_BYTES = 2 ** 30

/** A generated terabyte is planned at once, but would take hours to read through. */
function isQuickToRead({ files }: Scenario): boolean {
  return files.reduce((sum, { size = 0, lineLength }) => sum + (lineLength ? size : 0), 0) <= MAX_GENERATED_BYTES
}

/** Whether every file has bytes, or a layout that gives its rows. */
const isCountable = ({ files, read }: Scenario): boolean =>
  files.every(
    ({ size, lineLength, layout }) =>
      size === undefined || lineLength || (layout && layout.format === choiceOf(read).read.format),
  )

/** A scenario whose files have become a namespace, so that their list need not stay in memory beside it. */
export interface Loaded {
  scenario: Omit<Scenario, 'files'>
  namespace: Namespace
  mayScan: boolean
  isCountable: boolean
}

export function load(
  scenario: Scenario,
  namespace = namespaceOf(scenario.files),
  mayScan = isQuickToRead(scenario),
): Loaded {
  const { files: _, ...rest } = scenario
  return { scenario: rest, namespace, mayScan, isCountable: isCountable(scenario) }
}

export async function reportOf(...given: Parameters<typeof load>): Promise<Report> {
  const report = await lazyReportOf(load(...given))
  if (report.partitions) report.partitions = [...report.partitions]
  return report as Report
}

/** What Spark would do with a scenario. What was known before an error stays in the report. */
export async function lazyReportOf({ scenario, namespace, mayScan, isCountable }: Loaded): Promise<LazyReport> {
  const conf = new Conf(scenario)
  const report: LazyReport = { name: scenario.name }
  try {
    await loadReader(scenario)
    const reader = readerOf(conf)
    const trace = new ListingTrace()
    const input = reader.list(namespace, conf, trace)
    await reader.inferSchema?.(input, conf, UNHURRIED)
    const plan = reader.plan(input, conf)
    checkLimit(LIMITS.reportedSplits, plan.splits.count)
    const { partitionCount } = plan.packing
    const counts: Array<Partial<PartitionReport>> = []
    const partitions = partitionsOf(plan, conf, counts)
    Object.assign(report, { partitionCount, reasons: plan.reasons, partitions })
    report.assumptions = await assumptionsOf(namespace, conf, plan, UNHURRIED)
    report.findings = await allFindings(namespace, conf, plan, { trace, mayScan })

    const mayCount = mayScan && isCountable && !input.files.some(({ codec }) => codec?.isUndecoded)
    if (mayCount) {
      const summaryOf = await summariser(plan, conf)
      for (let partition = 0; partition < partitionCount; partition++) {
        try {
          counts.push(await summaryOf(partition))
        } catch (error) {
          const taskError = errorReportOf(error)
          counts.push({ taskError })
          report.error ??= taskError
        }
      }
    }
    if (scenario.steps && !report.error) {
      Object.assign(report, await resultOf(await planStages(plan, conf, UNHURRIED), plan, conf, mayCount))
    }
    if ((scenario.write || (scenario.save && scenario.steps)) && !report.error) {
      const { findings, ...output } = await writeReportOf(namespace, plan, conf, mayScan)
      Object.assign(report, output, { findings: bySeverity([...report.findings, ...findings]) })
    }
    if (scenario.save && !report.error) report.output = await savedOutput(namespace, conf)
  } catch (error) {
    report.error = errorReportOf(error)
    const tables = report.findings ? [] : tableLogFindings(namespace, conf)
    if (tables.length > 0) report.findings = tables
  }
  return report
}
