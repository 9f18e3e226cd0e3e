// Mirrors ParquetUtils.inferSchema and OrcUtils.inferSchema, as far as they can fail. They run before anything is planned.
import { FileError } from '../../formats/columnar/footer'
import { Footers, type Outcome } from '../../formats/columnar/footers'
import { firstByPath } from '../../fs/first-by-path'
import type { FileStatus } from '../../fs/list-status'
import { nameOf } from '../../fs/path'
import { ReadAhead } from '../../model/bytes/read-ahead'
import { InputError, SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { ColumnarName } from '../../model/layout'
import { Recent, oncePer } from '../../model/recent'
import type { Conf } from '../../model/settings/conf'
import { flagOf } from '../../model/settings/read-options'
import { NANOS_AS_LONG, ORC_MERGE_SCHEMA, PARQUET_MERGE_SCHEMA } from '../../model/settings/rows/columnar'
import { SQL_IGNORE_CORRUPT_FILES } from '../../model/settings/rows/data-frame'
import { unableToInfer, type SchemaProblem } from './check-schema'

interface Rules {
  /** The files in the order in which they are tried. */
  candidates(files: FileStatus[], merges: boolean): FileStatus[]
  /** Whether ignoreCorruptFiles passes over an error here. A task passes over more. */
  isIgnorable(error: FileError): boolean
}

const SUMMARIES = ['_common_metadata', '_metadata']

const RULES: Record<ColumnarName, Rules> = {
  parquet: {
    candidates(files, merges) {
      if (merges) return files
      const summaries = files.filter((file) => (file.name ?? file.path).endsWith('_metadata'))
      const named = SUMMARIES.map((name) => firstByPath(summaries.filter(({ path }) => nameOf(path) === name)))
      return [...named, firstByPath(files)].filter((file) => !!file).slice(0, 1)
    },
    isIgnorable: ({ javaClass }) => javaClass !== 'IOException',
  },
  orc: { candidates: (files) => files, isIgnorable: ({ javaClass }) => javaClass === 'FileFormatException' },
}

export function mergesSchemas(format: ColumnarName, conf: Conf): boolean {
  if (format === 'orc' && conf.release === '2.4') return false
  return flagOf(conf.setup, 'mergeSchema') ?? conf.get(format === 'orc' ? ORC_MERGE_SCHEMA : PARQUET_MERGE_SCHEMA)
}

/** The reason of a call that fails because ignoreCorruptFiles has passed over all that could give a schema. */
export interface SkippedForSchema extends SchemaProblem {
  skipped?: FileError['reason']
}

async function failureOf(format: ColumnarName, files: FileStatus[], conf: Conf, job: Job): Promise<SparkError | null> {
  const footers = new Footers(format, conf.release)
  const merges = mergesSchemas(format, conf)
  const ignoresCorrupt = flagOf(conf.setup, 'ignoreCorruptFiles') ?? conf.get(SQL_IGNORE_CORRUPT_FILES)
  const isAllowed = ({ reason }: FileError): boolean => reason.fault === 'nanoseconds' && conf.get(NANOS_AS_LONG)
  const candidates = RULES[format].candidates(files, merges)
  const ahead = new ReadAhead(candidates, (file) => footers.readAhead(file))
  let skipped: FileError | undefined
  let hasSchema = false

  for (const [nth, file] of candidates.entries()) {
    await job.pace()
    if (merges) ahead.reach(nth)
    const outcome = await footers.of(file).catch(asUnknown)
    const [error, footer] = outcome instanceof FileError ? [outcome.inInference] : [null, outcome]
    if (error) {
      if (!ignoresCorrupt || !RULES[format].isIgnorable(error)) return error
      skipped ??= error
      continue
    }
    const illegal = footer?.schemaErrors?.find((error) => !isAllowed(error))
    if (illegal) return illegal
    // An ORC file without columns is passed over. A file without bytes may have any.
    hasSchema ||= format === 'parquet' || !file.node.source || footer?.layout.columns.length !== 0
    if (hasSchema && !merges) break
  }
  if (hasSchema) return null
  const { javaClass, message } = unableToInfer(conf.setup)
  return new SparkError<SkippedForSchema>(javaClass, message, { kind: 'noSchema', skipped: skipped?.reason })
}

/** A file that Splitscope cannot read does not stop the plan. The count of rows tells of it. */
function asUnknown(error: unknown): Outcome | undefined {
  if (error instanceof InputError) return undefined
  throw error
}

const SETTINGS = [SQL_IGNORE_CORRUPT_FILES, PARQUET_MERGE_SCHEMA, ORC_MERGE_SCHEMA, NANOS_AS_LONG]

/** A listing belongs to one call and one release, so only settings can change its outcome. */
const outcomesFor = oncePer((_: FileStatus[]) => new Recent<string, SparkError | null>(2))

/** `files` are all that the listing found, before any filter. */
export async function inferSchema(format: ColumnarName, files: FileStatus[], conf: Conf, job: Job): Promise<void> {
  if (conf.setup.read.schema !== undefined) return
  const [outcomes, key] = [outcomesFor(files), JSON.stringify(SETTINGS.map((row) => conf.text(row)))]
  const known = outcomes.get(key)
  const failure = known === undefined ? outcomes.set(key, await failureOf(format, files, conf, job)) : known
  if (failure) throw failure
}
