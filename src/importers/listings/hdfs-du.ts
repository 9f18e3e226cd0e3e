// FsUsage.Du: a size, since Hadoop 2.8 the space of all replicas, and a path. It prints a folder's total in the same way.
import { UNNAMED_HDFS } from '../../core/fs/made-up-places'
import { wordsOf } from '../terminal'
import { hadoopRounding } from './hdfs-ls'
import type { ListingFormat } from './listing-format'
import { listedSize } from './sizes'
import { uriOf } from './uris'

const SIZE = String.raw`\d[\d.,]{0,24}(?:\s?[KMGTP](?=\s))?`
const ENTRY = new RegExp(String.raw`^(${SIZE})(\s+)(?:(${SIZE})\s+)?(\S.*)$`, 's')
/** `-dus` of Hadoop 1 has the path first. */
const PATH_FIRST = /^((?:\/|[a-z\d]+:\/).*?)\s+(\d{1,15})$/s
const WHOLE_PATH = /^(\/|[a-z][a-z\d+.-]*:\/)/
const HEADING = /^SIZE\s+DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS\s+FULL_PATH_NAME$/

export const hdfsDu: ListingFormat = {
  name: 'hdfs dfs -du',
  command: /\b(hdfs|hadoop)\s+d?fs\s.{0,200}?[-–]du(?=s?\b)/,
  signature: HEADING,
  summary: HEADING,
  isEntry(text, isExpected) {
    const [, , gap, space, path] = ENTRY.exec(text) ?? []
    if (!path) return isExpected && PATH_FIRST.test(text)
    // Unix's du counts blocks of 1 KiB, and prints a tab. Only Hadoop's command or columns tell the two apart.
    if (!WHOLE_PATH.test(path))
      return isExpected && (!!space || gap.length > 1) && !/^\d{4}-\d\d-\d\d|^[-dl][-rwxsStT]{9}/.test(path)
    return isExpected || !!space || !path.startsWith('/') || gap === '  '
  },
  resemblesEntry: /^\d[\w.,]{0,24}(\s[A-Za-z]{1,3})?(\s+\S{1,24}(\s[A-Za-z]{1,3})?)?\s+(\/|[a-z\d]+:\/)/,

  open(listing, command) {
    const isTotal = /^s\b|\s[-–]s\b/.test(command?.args ?? '')
    const operands = wordsOf(command?.args.replace(/^s\b/, '') ?? '').filter((word) => !word.startsWith('-'))
    const isWhole = operands.length > 0 && operands.every((operand) => WHOLE_PATH.test(operand))
    const paths: string[] = []
    return {
      read(line) {
        if (!hdfsDu.isEntry(line.text, true)) return false
        const columns = ENTRY.exec(line.text)
        const [printed, sizeText] = columns ? [columns[4], columns[1]] : PATH_FIRST.exec(line.text)!.slice(1)
        const size = listedSize(sizeText, hadoopRounding)
        // What is left of a damaged line can pass for a relative path, and a line of Unix's du for one of Hadoop's.
        const isStray = WHOLE_PATH.test(printed)
          ? columns?.[2] === '\t' && !columns[3] && !command
          : isWhole || /^[\d.,]+(\s|$)/.test(printed)
        if (!size || isStray) return false
        const path = uriOf(printed, UNNAMED_HDFS, listing.madeUp)
        if (paths.length < 2) paths.push(path)
        if (printed.endsWith('/')) listing.folder(path, line)
        else listing.total({ path, ...size }, line)
        return true
      },
      finish() {
        // The folder above a lone total was not listed, and holds who knows what.
        if (paths.length === 1 && (isTotal || !command)) listing.narrowRoot(paths[0])
      },
    }
  },
}
