import { t } from '@lingui/core/macro'
import { RELEASES } from '../core/model/scenario'
import { DEFAULT_PORT } from './serve'

export const usage = (): string => t`Usage:
  splitscope [--port N]        serve the app on 127.0.0.1 (port ${DEFAULT_PORT}, or the next that is free)
  splitscope plan INPUT...     say how Spark partitions files and folders, and check the result
  splitscope import [FILE...]  print one scenario for listings, configurations and commands
  splitscope explain [FILE]    print Spark's answer to one scenario, or to one on each line
  splitscope --version         print the version

Without FILE, or with -, a command reads standard input. splitscope plan --help lists the flags of plan.`

export function planUsage(): string {
  const releases = RELEASES.join(', ')
  return t`Usage: splitscope plan [INPUT...] [FLAG...]

Says how many partitions Spark makes of the input, and why. An INPUT is a local file, folder or glob,
or a full URI within a pasted listing. Without an INPUT, the whole listing is read.

The job:
  --paste FILE        a listing, a configuration file, a spark-submit command or the Environment tab;
                      - is standard input
  --format NAME       text, csv, json, parquet or orc for spark.read; or textFile, newAPIHadoopFile
                      or wholeTextFiles (default: what suits the files)
  --cores N           the cores of all executors together (default: from the settings, or else 2)
  --conf KEY=VALUE    a setting of Spark or Hadoop, which wins over a pasted one
  --option KEY=VALUE  an option of spark.read
  --where SQL         a filter, which prunes column=value folders
  --spark RELEASE     one of ${releases} (default: the pasted one, or else the first)
You can repeat --paste, --conf, --option and --where.

Checks:
  --max-partitions N  fail if there are more than N partitions
  --max-skew X        fail if the largest partition is more than X times the median of the others

Output:
  --json              print the report of splitscope explain
  --read-all          read the files through even if they hold more than 1 GiB
  -h, --help          print this help
  -v, --version       print the version

It exits with 1 if a check fails or Spark would, with 2 for bad usage or input, and otherwise with 0.`
}
