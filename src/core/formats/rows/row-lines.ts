// CSV and JSON without multiLine: Hadoop finds the lines, and each line gives no row, one row or several.
import type { ByteSource } from '../../model/bytes/source'
import { Recent, oncePer } from '../../model/recent'
import { sourceOf } from '../file-access'
import type { FileRecords, KeyedUnit } from '../file-records'
import type { Format, PlannedFile, TextRecords } from '../format'
import type { Realignment } from '../text/edge'
import type { LineOptions } from '../text/line-options'
import type { LineSink } from '../text/line-reader'
import { markRuleOf, type MarkRule } from '../text/marks'
import { openText, type TextFormat } from '../text/open-text'
import { lineIndexOf, textFormat } from '../text/text'
import { IndexedRows } from './indexed-rows'
import { RowIndex } from './row-index'
import { HEADER, type RowRule } from './verdict'

const MAX_INDEXES_PER_FILE = 3

/** A file is scanned once for each rule, whatever the plan. */
class RowIndexes {
  readonly of = oncePer((_source: ByteSource) => new Recent<string, RowIndex>(MAX_INDEXES_PER_FILE))
}

/** The plain reader of rows, which the index must equal. */
function withVerdicts(lines: TextRecords, rule: RowRule): TextRecords {
  return {
    read(split, sink, job, options) {
      const parser = rule.parser(sink.many ? 'count' : 'show')
      let awaitsHeader = rule.hasHeader && split.start === 0 && !options?.from
      const parsing: LineSink = {
        text(bytes, from, to) {
          parser.take(bytes, from, to)
          sink.text?.(bytes, from, to)
        },
        line(line) {
          const verdict = parser.end()
          if (line.fate === 'record') line.verdict = awaitsHeader && verdict.rows > 0 ? HEADER : verdict
          if (line.verdict === HEADER) awaitsHeader = false
          sink.line(line)
        },
        reached: sink.reached?.bind(sink),
      }
      return lines.read(split, parsing, job, options)
    },
  }
}

export function rowLinesFormat(options: LineOptions, rule: RowRule): Format<KeyedUnit, Realignment> & TextFormat {
  const lines = textFormat(options)
  const marks = markRuleOf(options)
  const indexKey = `${marks?.id} ${rule.id}`

  function indexed(file: PlannedFile, marks: MarkRule): FileRecords<KeyedUnit> {
    const { splits, fileIndex, scans } = file
    const source = sourceOf(splits.input.files[fileIndex])
    const indexes = scans.of(RowIndexes).of(source)
    const index = indexes.obtain(indexKey, () => new RowIndex(source, marks, rule, lineIndexOf(source, marks, scans)))
    const firstLength = splits.countIn(fileIndex) > 0 ? splits.at(splits.firstIn(fileIndex)).length : 0
    const lastHeaderStart = rule.hasHeader ? firstLength - 1 + marks.width : undefined
    return new IndexedRows({ lines: lines.open(file), index, lastHeaderStart })
  }

  const format: ReturnType<typeof rowLinesFormat> = {
    ...lines,
    name: 'rowLines',
    id: JSON.stringify([rule.id, rule.hasHeader, lines.id]),
    text: withVerdicts(lines.text, rule),
    open: (file) => openText(file, format, marks && (() => indexed(file, marks))),
    async closeUpAt(reading, split, job) {
      // The close-up reads the lines around the edge, which wait for the scan to find the header.
      const near = await reading.of(split.fileIndex)!.unitsIn(split.start - 1, split.start + 1, job)
      return near && lines.closeUpAt!(reading, split, job)
    },
    knownTotals(file, scans) {
      const totals = lines.knownTotals!(file, scans)
      const index = totals && scans.of(RowIndexes).of(sourceOf(file)).get(indexKey)
      // Behind blank lines or comments, a header is dropped under some plans only.
      if (!index?.done || (rule.hasHeader && index.firstRowAt !== 0)) return undefined
      return { ...totals, records: index.rows - (rule.hasHeader ? 1 : 0) }
    },
  }
  return format
}
