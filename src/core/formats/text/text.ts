// Lines of text, as Hadoop's TextInputFormat and Spark SQL's text source read them.
import { paged } from '../../model/bytes/paged'
import type { ByteSource } from '../../model/bytes/source'
import { Recent, oncePer } from '../../model/recent'
import type { InputFile } from '../../splits/input'
import { sourceOf } from '../file-access'
import type { FileRecords, KeyedUnit } from '../file-records'
import type { Format, PlannedFile } from '../format'
import type { Scans } from '../scans'
import { realignmentAt, type Realignment } from './edge'
import { LineIndex } from './line-index'
import type { LineOptions } from './line-options'
import { evenMarks, indexedMarks } from './mark-finder'
import { MarkedFile } from './marked-file'
import { markRuleOf, type MarkRule } from './marks'
import { TEXT_MAX_BYTES_PER_PX, openText, readTextAhead, type TextFormat } from './open-text'
import { readFrom } from './resume'

const MAX_INDEXES_PER_FILE = 3

/** A file is scanned once for each kind of line end, whatever the plan. */
class LineIndexes {
  readonly of = oncePer((_source: ByteSource) => new Recent<string, LineIndex>(MAX_INDEXES_PER_FILE))
}

export function lineIndexOf(source: ByteSource, rule: MarkRule, scans: Scans): LineIndex {
  const indexes = scans.of(LineIndexes).of(source)
  return indexes.obtain(rule.id, () => new LineIndex(source, rule))
}

function markedFile({ splits, fileIndex, scans }: PlannedFile, rule: MarkRule, options: LineOptions): MarkedFile {
  const source = sourceOf(splits.input.files[fileIndex])
  if (source.lineLength && !options.delimiter) {
    return new MarkedFile({ source, rule, marks: evenMarks(source.size, source.lineLength) }, splits, fileIndex)
  }
  const index = lineIndexOf(source, rule, scans)
  const pages = paged(source)
  return new MarkedFile({ source: pages, rule, index, marks: indexedMarks(pages, rule, index) }, splits, fileIndex)
}

export function textFormat(options: LineOptions): Format<KeyedUnit, Realignment> & TextFormat {
  const rule = markRuleOf(options)
  const isExact = ({ codec, checksums }: InputFile): boolean =>
    !!rule && !codec && (!checksums || checksums.isSound === true)
  const format: ReturnType<typeof textFormat> = {
    name: 'text',
    id: JSON.stringify(['text', options]),
    access: options,
    isSplittable: true,
    maxBytesPerPx: TEXT_MAX_BYTES_PER_PX,
    text: { read: (split, sink, job, { from, stops } = {}) => readFrom(split, from, options, sink, job, stops) },
    lines: options,
    checks: async () => (await import('./content/checks')).LINE_CHECKS,
    open: (file): FileRecords<KeyedUnit> => openText(file, format, rule && (() => markedFile(file, rule, options))),
    readAhead: readTextAhead,
    isExact,
    knownTotals: (file, scans) =>
      isExact(file) ? scans.of(LineIndexes).of(sourceOf(file)).get(rule!.id)?.totals : undefined,
    closeUpAt: (reading, split, job) => realignmentAt(reading, options, split, job),
  }
  return format
}
