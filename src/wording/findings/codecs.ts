import { plural, t } from '@lingui/core/macro'
import type { Content } from '../../core/codecs/signatures'
import type { CodecFindings, DamageOutcome } from '../../core/explain/findings/codecs'
import { formatCount, formatSize } from '../../core/model/sizes'
import { sameForOthers, type Wording } from './words'

function realContent(content: Content, name: string): string {
  switch (content) {
    case 'gzip':
    case 'bzip2':
    case 'zstd':
    case 'xz':
      return t`${name} is compressed with ${content}.`
    case 'zip':
      return t`${name} is a ZIP archive.`
    case 'lz4Frame':
      return t`${name} has the framing of the lz4 program, not Hadoop’s.`
    case 'snappyFrame':
      return t`${name} has snappy’s stream framing, not Hadoop’s.`
    case 'text':
      return t`${name} holds plain text.`
    case 'unknown':
      return t`${name} does not start as its ending says.`
  }
}

function howToRename({ content, rightEnding }: CodecFindings['misnamedFile']): string | undefined {
  if (content === 'unknown') return undefined
  if (content === 'text') return t`Take the ending off its name.`
  return rightEnding ? t`Give it the ending ${rightEnding}.` : t`Expand it first, or compress it in another way.`
}

function damagedTitle({ codec, outcome, damage }: CodecFindings['damagedFile']): string {
  if (outcome === 'unnoticed') return t`A ${codec} file breaks off early.`
  return damage === 'cut' ? t`A ${codec} file is cut short.` : t`A ${codec} file is corrupt.`
}

const OUTCOMES: Record<DamageOutcome, () => string> = {
  ignorable: () =>
    t`Its task fails, and the job with it. With ignoreCorruptFiles, Spark keeps what it read up to there.`,
  ignored: () => t`With ignoreCorruptFiles, its task keeps what it read up to there and drops the rest of its split.`,
  fails: () => t`Its task fails even with ignoreCorruptFiles, which covers only an IOException.`,
  unnoticed: () => t`Spark takes that for the end of the file, and loses the rest without an error.`,
}

function stragglerText(straggler: NonNullable<CodecFindings['unsplittableFile']['straggler']>): string {
  const [partition, median] = [formatCount(straggler.partition), formatSize(straggler.medianOfOthers)]
  return t`The stage waits for that task, partition ${partition}, since the others have a median of ${median}.`
}

export const CODEC_WORDING: Wording<CodecFindings> = {
  misnamedFile(values, mark) {
    const { codec, checkedCount } = values
    const checked = checkedCount === undefined ? undefined : formatCount(checkedCount)
    return {
      title: t`A file does not match its ending.`,
      body: [
        realContent(values.content, mark.name(values.name)),
        codec
          ? t`Spark goes by the name alone, and tries to expand it as ${codec}.`
          : t`Spark goes by the name alone, and reads the compressed bytes as if they were lines.`,
        howToRename(values),
        sameForOthers(values.count),
        checked && t`Only the first ${checked} files were checked.`,
      ],
    }
  },

  damagedFile(values, mark) {
    const [name, otherCount] = [mark.name(values.name), values.count - 1]
    return {
      title: damagedTitle(values),
      body: [
        t`${name} cannot be expanded to its end.`,
        OUTCOMES[values.outcome](),
        otherCount > 0 &&
          plural(otherCount, {
            one: 'At least # other file is damaged too.',
            other: 'At least # other files are damaged too.',
          }),
      ],
    }
  },

  unsplittableFile({ codec, blockCount, count, straggler, ...values }, mark) {
    const [name, size] = [mark.name(values.name), formatSize(values.size)]
    return {
      title: t`A large file cannot be split.`,
      body: [
        plural(blockCount, {
          one: `One task reads all ${size} of ${name}, though it spans # block, because ${codec} expands only from its start.`,
          other: `One task reads all ${size} of ${name}, though it spans # blocks, because ${codec} expands only from its start.`,
        }),
        straggler && stragglerText(straggler),
        sameForOthers(count),
        t`Store it as bzip2, uncompressed or in several files; repartition spreads only the work after the read.`,
      ],
    }
  },

  undecodedCodec({ codec, splittable, count, ...values }, mark) {
    const [name, className] = [mark.name(values.name), mark.name(values.className.split('.').at(-1)!)]
    return {
      title: t`Splitscope cannot decode ${codec}.`,
      body: [
        splittable
          ? t`Spark reads ${name} through ${className}, which lets it split the file.`
          : t`Spark reads ${name} through ${className}, which does not let it split the file.`,
        t`The partitions follow from the file’s size, but its records are neither shown nor counted.`,
        sameForOthers(count),
      ],
    }
  },

  unknownCodec(values, mark) {
    const [className, key] = [mark.name(values.className), mark.code('io.compression.codecs')]
    const otherCount = values.count - 1
    return {
      title: t`A codec is not known here.`,
      body: [
        t`${key} names ${className}, and Splitscope plans without it. If it claims the ending of your files, Spark may split them differently.`,
        otherCount > 0 &&
          plural(otherCount, {
            one: 'The setting names # other unknown class.',
            other: 'The setting names # other unknown classes.',
          }),
      ],
    }
  },

  nativeZstd: () => ({
    title: t`zstd needs Hadoop’s native library.`,
    body: [
      t`The records here are those of a cluster that has it. Without it, as after pip install pyspark, the task fails with “native zStandard library not available”. spark.read.text in Spark 4.1 needs none.`,
    ],
  }),
}
