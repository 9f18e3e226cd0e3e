import { plural, t } from '@lingui/core/macro'
import type { TextFindings } from '../../core/formats/text/content/text-check'
import { formatCount, formatSize } from '../../core/model/sizes'
import { joinItems } from '../joins'
import { asCode } from '../as-code'
import { howMuchChecked, placeValues, whereFirst } from './content'
import { sameForOthers, type Marks, type Wording } from './words'

/** Give an encoding only where the file declares one, because iconv garbles text that is in another. */
function howToConvert(isCompressed: boolean, mark: Marks, encoding = 'ENCODING'): string {
  const command = mark.code(asCode(`iconv -f ${encoding} -t UTF-8`))
  return isCompressed ? t`Decompress the file, and convert it with ${command}.` : t`Convert it with ${command}.`
}

export const TEXT_WORDING: Wording<TextFindings> = {
  wideEncoding({ count, first, encoding, hasByteOrderMark, ...checked }, mark) {
    const [name, otherCount] = [mark.name(first.name), count - 1]
    // Told only the family, iconv reads the byte order mark and removes it.
    const family = encoding.slice(0, -2)
    return {
      title: hasByteOrderMark ? t`Spark will garble ${family} text.` : t`A file does not look like UTF-8.`,
      body: [
        hasByteOrderMark
          ? t`${name} is ${encoding}, but Spark takes all text for UTF-8.`
          : t`${name} has a NUL in every other byte, as ${family} often does, but Spark takes all text for UTF-8. Find out which encoding it was written in.`,
        howToConvert(first.isCompressed, mark, hasByteOrderMark ? family : undefined),
        otherCount > 0 &&
          plural(otherCount, {
            one: '# other file may need converting too.',
            other: '# other files may need converting too.',
          }),
        howMuchChecked(checked, mark),
      ],
    }
  },

  invalidUtf8({ count, first, isBinary, ...checked }, mark) {
    const call = mark.code('sc.binaryFiles')
    const advice = isBinary
      ? [t`This looks like binary data: read it with its own format’s reader, or with ${call}.`]
      : [
          t`The bytes do not say which encoding they are in. If the file was written in another one, find out which.`,
          howToConvert(first.isCompressed, mark),
        ]
    return {
      title: plural(count, { one: '# byte is not UTF-8.', other: '# bytes are not UTF-8.' }),
      body: [
        whereFirst(count, first, mark),
        t`Such bytes turn into � when the record is made a string.`,
        ...advice,
        howMuchChecked(checked, mark),
      ],
    }
  },

  cutCsvFields({ count, first, ...checked }, mark) {
    const [call, option] = [mark.code('spark.read.csv'), mark.code('multiLine')]
    return {
      title: plural(count, {
        one: '# quoted CSV field is cut into separate records.',
        other: '# quoted CSV fields are cut into separate records.',
      }),
      body: [
        whereFirst(count, first, mark),
        t`A line break ends a record even inside quotes. Read the file with ${call} and the option ${option}, which reads each file in one task.`,
        howMuchChecked(checked, mark),
      ],
    }
  },

  mixedLineEnds({ count, first, lineEnds, hasLineSep, ...checked }, mark) {
    const { name, line, offset } = placeValues(first, mark)
    const counts = joinItems(
      Object.entries(lineEnds).flatMap(([lineEnd, times]) => (times > 0 ? `${formatCount(times)} ${lineEnd}` : [])),
    )
    return {
      title: t`The line ends are mixed.`,
      body: [
        first.isCompressed
          ? t`They change in line ${line} of ${name}, which has ${counts}.`
          : t`They change at byte ${offset} of ${name}, which has ${counts}.`,
        sameForOthers(count),
        t`Each kind ends a record, and saving writes LF for all.`,
        hasLineSep
          ? t`If only one kind should end a record, make it the option lineSep.`
          : t`If only one kind should end a record, make it the record delimiter.`,
        howMuchChecked(checked, mark),
      ],
    }
  },

  lineLongerThanSplit({ longest, isWhole, ...values }, mark) {
    const [length, splitSize] = [formatSize(values.length), formatSize(values.splitSize)]
    return {
      title: t`A line is longer than a split.`,
      body: [
        whereFirst(1, longest, mark),
        isWhole
          ? t`The line has ${length}, and a split has ${splitSize}.`
          : t`The line has at least ${length}, and a split has ${splitSize}.`,
        t`One task reads all of it, and the splits within it give no records. Use larger splits, or a delimiter that does end your records.`,
        howMuchChecked(values, mark),
      ],
    }
  },
}
