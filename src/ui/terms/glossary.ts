import { t } from '@lingui/core/macro'

/** Terms that explain themselves where they appear, through `Term`. */
export const GLOSSARY = {
  block: (): string => t`A piece of a file as it is stored. Blocks are cut by size alone, with no regard for lines.`,
  split: (): string =>
    t`A range of one file that one task is given: a path, a start and a length. It is planned from sizes, before any byte is read.`,
  partition: (): string => t`The records that one task reads. It becomes one part file when saved.`,
  record: (): string => t`One line, without its line end.`,
  key: (): string => t`The byte offset in the file at which a record’s line starts. It is not the offset of the split.`,
  edge: (): string => t`The byte at which one split ends and the next starts.`,
  goalSize: (): string => t`The size of all input files together, divided by minPartitions and rounded down.`,
  blockSize: (): string =>
    t`The size of a file’s blocks. HDFS fixes it when the file is written; other stores only report a setting.`,
  minSize: (): string => t`The minimum split size. It overrules both goalSize and blockSize.`,
  minPartitions: (): string =>
    t`The second argument of textFile. It only sets goalSize, so you can get more partitions than this, or fewer.`,
  splitSize: (): string => t`The length of every split of a file except the last, which takes what is left.`,
  slack: (): string =>
    t`A file’s last split may be up to 10% longer than the others, so that no tiny split is left over.`,
}

export type TermName = keyof typeof GLOSSARY
