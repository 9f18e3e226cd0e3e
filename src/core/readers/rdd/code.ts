import type { ReadCall } from '../../model/scenario'
import type { Quote, ReaderCode } from '../code'

/** The code of a SparkContext method that takes a path and minPartitions. */
export function minPartitionsCode(method: string, variable: string): Omit<ReaderCode, 'usesBlockSize'> {
  const call = ({ path, minPartitions }: ReadCall, quote: Quote): string =>
    `sc.${method}(${quote(path)}${minPartitions === undefined ? '' : `, ${minPartitions}`})`
  return {
    variable,
    rdd: variable,
    usesSparkContext: true,
    // Hadoop takes 0 for 1, but PySpark takes it for the default.
    argumentsOf: ({ setup: { read } }) => ({ minPartitions: read.minPartitions === 0 ? 1 : read.minPartitions }),
    python: call,
    scala: call,
  }
}
