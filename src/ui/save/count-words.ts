import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import { exactly, isExact, type Range } from '../../core/output/write/range'
import type { FileCount, FileSizes, WriteSummary } from '../../core/output/write/summary'

export function filesText({ min, max }: Range): string {
  if (min === max) return plural(min, { one: '# file', other: '# files' })
  if (max === Infinity) return plural(min, { one: '# file or more', other: '# files or more' })
  const from = formatCount(min)
  return plural(max, { one: `${from} to # file`, other: `${from} to # files` })
}

/** The range, and the count within it that is expected. */
export function expectedFilesText(files: FileCount): string {
  if (isExact(files) || files.likely === undefined) return filesText(files)
  const [range, likely] = [filesText(files), formatCount(Math.round(files.likely))]
  return t`${range}, probably ${likely}`
}

/** Where a range rests on how a column's values are spread, any count in it is plausible, so none is put forward. */
export function probableCountOf({ files, uncertainties }: WriteSummary): number | undefined {
  if (isExact(files) || files.likely === undefined || uncertainties.includes('dataColumn')) return undefined
  return Math.round(files.likely)
}

export function answerText(summary: WriteSummary): string {
  const probable = probableCountOf(summary)
  if (probable === undefined) return filesText(summary.files)
  const files = filesText(exactly(probable))
  return t`probably ${files}`
}

export function foldersText({ min, max }: Range): string {
  if (min === max) return plural(min, { one: '# folder', other: '# folders' })
  if (max === Infinity) return plural(min, { one: '# folder or more', other: '# folders or more' })
  const from = formatCount(min)
  return plural(max, { one: `${from} to # folder`, other: `${from} to # folders` })
}

export function tasksText({ min, max }: Range): string {
  if (min === max) return plural(min, { one: '# task', other: '# tasks' })
  const from = formatCount(min)
  return plural(max, { one: `${from} to # task`, other: `${from} to # tasks` })
}

export function rowsText(rows: number, { call }: WriteSummary): string {
  return call === 'write'
    ? plural(rows, { one: '# row', other: '# rows' })
    : plural(rows, { one: '# record', other: '# records' })
}

export function estimateText(bytes: number): string {
  const size = formatSize(Math.round(bytes))
  return t`about ${size}`
}

/** Files whose sizes differ by less than this factor are described by one size. */
const SIMILAR_SIZES = 1.5

export function sizesText(sizes: FileSizes): string {
  const [min, median, max, total] = [sizes.min, sizes.median, sizes.max, sizes.total].map((bytes) =>
    formatSize(Math.round(bytes)),
  )
  if (sizes.min === sizes.total) return t`about ${total}`
  return sizes.max <= sizes.min * SIMILAR_SIZES
    ? t`about ${median} each, ${total} in all`
    : t`about ${min} to ${max} each, ${total} in all`
}
