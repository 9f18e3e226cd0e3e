import type { ReadCall } from '../../model/scenario'
import { minPartitionsOf } from '../../splits/parallelism'
import type { Quote, ReaderCode } from '../code'

/** The code of a SparkContext method that takes a path and minPartitions. */
export function minPartitionsCode(method: string, variable: string): Omit<ReaderCode, 'usesBlockSize'> {
  const call = ({ path, minPartitions }: ReadCall, quote: Quote): string =>
    `sc.${method}(${quote(path)}, ${minPartitions})`
  return {
    variable,
    rdd: variable,
    usesSparkContext: true,
    // Hadoop takes 0 for 1, but PySpark takes it for the default.
    argumentsOf: (conf) => ({ minPartitions: minPartitionsOf(conf) || 1 }),
    python: call,
    scala: call,
  }
}
