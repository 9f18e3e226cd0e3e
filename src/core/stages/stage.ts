import type { LineSink } from '../formats/text/line-reader'
import type { Piece, Span } from '../model/bytes/source'
import type { Job } from '../model/job'
import type { Input } from '../splits/input'
import type { Split } from '../splits/splits'

/**
 * A set of partitions, each of which one task computes. The read is the first stage, and a step such as coalesce makes
 * a stage out of another. Nothing is stored for each partition, because there can be billions.
 */
export interface Stage {
  partitionCount: number
  /** The files that the records come from. */
  input: Input
  /** The splits that must be read to compute a partition, in the order of reading. */
  splitsOf(partition: number): Iterable<Split>
  /** How many those are, without going through them. */
  splitCountOf(partition: number): number
  /** The hosts on which Spark would rather run a partition's task. */
  taskLocations(partition: number): string[]
  /** Whether its tasks mostly wait for the browser to hand over bytes, so that several runners finish sooner than one. */
  runsFasterInParallel(): boolean
  /** `onRead` is told of each further number of input bytes that the runner has got through. */
  openRunner(job: Job, onRead?: (bytes: number) => void, options?: RunnerOptions): TaskRunner
}

/** Written text is UTF-8, which never has this byte. */
export const MASKED_LF = 0xff

export interface RunnerOptions {
  /** The only partitions that will be run, so that a shuffle need keep no others. */
  partitions?: Span
  /** Gives a line feed inside a record as MASKED_LF, so that each one that is left ends a record. */
  masksLineFeeds?: boolean
}

/** Runs one task at a time. It is fastest in the order of the partitions, because neighbours share one read of a file. */
export interface TaskRunner {
  /** A partition's records as saveAsTextFile writes them. Before any shuffle, an `observer` is given each line too. */
  run(partition: number, observer?: LineObserver): AsyncIterable<Piece>
  close(): Promise<void>
}

export type LineObserver = Pick<LineSink, 'text' | 'line'>
