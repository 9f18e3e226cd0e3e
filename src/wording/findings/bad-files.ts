import { plural, t } from '@lingui/core/macro'
import type { BadFile, FileFault } from '../../core/formats/columnar/footer'
import type { FooterFindings } from '../../core/formats/columnar/footer-check'
import { nameOf } from '../../core/fs/path'
import { asCode } from '../as-code'
import { sameForOthers, type Marks, type Wording } from './words'

const FORMAT_NAMES = { parquet: asCode('Parquet'), orc: asCode('ORC') }

const FAULTS: Record<FileFault, (names: { name: string; format: string; column: string }) => string> = {
  empty: ({ name }) => t`${name} is empty, so it has no footer.`,
  cut: ({ name, format }) =>
    t`${name} starts as ${format} does, but has no footer. It was cut short, or is still being written.`,
  otherFormat: ({ name, format }) => t`${name} is not in the ${format} format.`,
  encryptedFooter: ({ name }) => t`The footer of ${name} is encrypted, and Spark has no key for it.`,
  damagedFooter: ({ name }) => t`The footer of ${name} is damaged.`,
  missingData: ({ name }) => t`The footer of ${name} describes data that the file does not hold.`,
  encryptedColumn: ({ name, column }) => t`The column ${column} of ${name} is encrypted, and Spark has no key for it.`,
  missingCodec: ({ name }) => t`${name} is compressed with a codec that does not come with this release of Spark.`,
  nanoseconds: ({ name, column }) =>
    t`The column ${column} of ${name} holds timestamps in nanoseconds, and Spark's have only microseconds.`,
  illegalType: ({ name, column }) => t`The column ${column} of ${name} has a Parquet type that Spark cannot read.`,
}

/** What is wrong with a file, in one or two sentences. */
export function badFileText(
  { fault, path, format, column = '' }: Omit<BadFile, 'kind'>,
  mark: Pick<Marks, 'name'>,
): string {
  return FAULTS[fault]({ name: mark.name(nameOf(path)), format: FORMAT_NAMES[format], column: mark.name(column) })
}

export const BAD_FILE_WORDING: Wording<FooterFindings> = {
  unreadableFile: ({ outcome, count, ...file }, mark) => ({
    title:
      outcome === 'ignored'
        ? plural(count, {
            one: 'Spark skips a file that it cannot read.',
            other: 'Spark skips # files that it cannot read.',
          })
        : plural(count, { one: 'Spark cannot read a file.', other: 'Spark cannot read # files.' }),
    body: [
      badFileText(file, mark),
      sameForOthers(count),
      outcome === 'ignored'
        ? t`Because ignoreCorruptFiles is set, the job succeeds without the rows that cannot be read.`
        : t`The job fails. With ignoreCorruptFiles, it goes on without the rows that cannot be read.`,
    ],
  }),

  unreadGroups({ format, path, count, groupCount }, mark) {
    const name = mark.name(nameOf(path))
    return {
      title: t`Some rows are read by no task.`,
      body: [
        format === 'orc'
          ? plural(groupCount, {
              one: `The footer of ${name} puts the start of # stripe outside the file.`,
              other: `The footer of ${name} puts the starts of # stripes outside the file.`,
            })
          : plural(groupCount, {
              one: `The footer of ${name} puts the middle of # row group outside the file.`,
              other: `The footer of ${name} puts the middles of # row groups outside the file.`,
            }),
        sameForOthers(count),
        t`Spark loses those rows without an error.`,
      ],
    }
  },

  misplacedGroups({ path, count, groupCount }, mark) {
    const name = mark.name(nameOf(path))
    return {
      title: t`A footer sends row groups to the wrong split.`,
      body: [
        plural(groupCount, {
          one: `By the footer of ${name}, the middle of # row group lies outside its own bytes.`,
          other: `By the footer of ${name}, the middles of # row groups lie outside their own bytes.`,
        }),
        sameForOthers(count),
        t`This happens when a writer gives 0 as the offset of a missing dictionary. No rows are lost, but the first task may read them all.`,
      ],
    }
  },
}
