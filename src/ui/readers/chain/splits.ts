// The steps that the readers of Hadoop's FileInputFormats share, from files to records.
import { t } from '@lingui/core/macro'
import { escapeText } from '../../../core/model/escapes'
import { asCode } from '../../../wording/as-code'
import type { Facts, HadoopApi } from './listing'
import type { CallStep, MaybeStep } from './step'

type Values = CallStep['values']

export const partitionValues = ({ split }: Facts): Values => ({
  partition: split?.partition,
  split: split && `${split.path}:${split.start}+${split.length}`,
})

export const hostValues = ({ split }: Facts): Values => ({ partition: split?.partition, hosts: split?.hosts })

export const blockValues = ({ split }: Facts): Values => ({
  blocks: split && { min: split.firstBlock, max: split.lastBlock },
})

export const broadcast = (): CallStep => ({
  call: 'SparkContext.broadcast',
  does: t`It sends Hadoop’s configuration to each executor once, and not with every task, which changes no result here.`,
})

/** What getSplits does with the followed split's file. `sizing` is the API's own computeSplitSize. */
export function cutFile(facts: Facts, api: HadoopApi, sizing: CallStep): MaybeStep[] {
  const { split } = facts
  const isCut = split?.isSplittable !== false
  // An empty file gets its one split before any of these is asked.
  if (split?.fileSize === 0 || facts.plan?.partitionCount === 0) return []
  return [
    {
      call: 'FileSystem.getFileBlockLocations',
      does: t`It gives the hosts of each of a file’s blocks, and is called only if the listing did not bring them.`,
      values: { file: split?.path, fileSize: split?.fileSize, blockSize: split?.blockSize },
      tab: 'tasks',
    },
    {
      call: `${api}.TextInputFormat.isSplitable`,
      does: t`The file’s ending chooses a codec, and the file stays whole unless it has none or one that can be split.`,
      values: { file: split?.path, codec: split?.codec, isSplittable: split?.isSplittable },
    },
    isCut && sizing,
    isCut && {
      call: `${api}.FileInputFormat.SPLIT_SLOP`,
      does: t`Cutting goes on only while more than 1.1 splits are left, so the last split can be up to a tenth longer.`,
      values: { fileSize: split?.fileSize, countInFile: split?.countInFile, lastLength: split?.lastLength },
      pseudocode: asCode(
        'left = fileSize\nwhile left / splitSize > 1.1:\n  cut(splitSize)\n  left -= splitSize\ncut(left)',
      ),
    },
  ]
}

const lineEndOf = ({ format }: Facts): string | undefined =>
  format && (format.delimiter === undefined ? asCode('LF, CR, CRLF') : `"${escapeText(format.delimiter)}"`)

export function openLines(call: string, facts: Facts): CallStep {
  const { codec, start = 0 } = facts.split ?? {}
  const atStart = codec ? t`It opens the file through its codec.` : t`It opens the file at its first byte.`
  const further = codec
    ? t`It opens the file through its codec, and discards up to the first line end, because the split before reads that line.`
    : t`It opens the file at the start of the split, and discards up to the first line end, because the split before reads that line.`
  return {
    call,
    does: start > 0 ? further : atStart,
    values: { start, codec, lineEnd: lineEndOf(facts) },
    pseudocode: asCode('seek(start)\nif start > 0: skipLine()'),
    throws: { open: 0 },
  }
}

export const nextLine = (call: string, facts: Facts): CallStep => ({
  call,
  does: t`It gives each line up to its line end, and reads past the end of the split to finish the last one.`,
  values: {
    lineEnd: lineEndOf(facts),
    bufferSize: facts.format?.bufferSize,
    start: facts.split?.start,
    firstKey: facts.firstKey,
    recordCount: facts.recordCount,
  },
  pseudocode: asCode('while position <= start + length:\n  key = position\n  value = readLine()\n  emit(key, value)'),
  throws: { read: 0 },
})

export const keyedLine = (call: string, facts: Facts): CallStep => ({
  ...nextLine(call, facts),
  correction: t`The key is often said to be the split’s offset, or a line number. It is the offset in the file at which that line starts, so each record has its own.`,
})

export const computeSplit = (call: string, facts: Facts, calls: MaybeStep[]): CallStep => ({
  call,
  does: t`It is given the partition and the broadcast configuration, and returns an iterator that reads as the task asks for records.`,
  values: partitionValues(facts),
  tab: 'bytes',
  isEntry: true,
  calls,
})
