// Parquet and ORC, as far as their footers tell.
import type { InputFile } from '../../splits/input'
import type { FileAccess } from '../file-access'
import type { Format } from '../format'
import { groupCloseUpAt, type GroupCloseUp } from './close-up'
import { FileError, type Footer } from './footer'
import { footerCheck } from './footer-check'
import type { Footers } from './footers'
import { GroupedFile, type ColumnarRead } from './grouped-file'
import { isTaken, type GroupUnit } from './groups'

/** `columns` are those that the call's schema names. */
export function columnarFormat(
  footers: Footers,
  access: FileAccess,
  columns?: string[],
): Format<GroupUnit, GroupCloseUp> {
  const named = columns && new Set(columns.map((name) => name.toLowerCase()))
  const read: ColumnarRead = {
    footers,
    ignoreCorruptFiles: access.ignoreCorruptFiles,
    readsColumn: (name) => named?.has(name.toLowerCase()) ?? true,
  }

  /** The footer of a file that is known to fail no task. */
  function soundFooter(file: InputFile): Footer | undefined {
    const known = footers.known(file)
    return known instanceof FileError || known?.groupErrors?.size ? undefined : known
  }

  return {
    name: footers.format,
    id: JSON.stringify([footers, access, columns]),
    access,
    isSplittable: true,
    maxBytesPerPx: Infinity,
    checks: async () => [footerCheck(read)],
    open: (file) => new GroupedFile(file, read),
    readAhead: (file) => footers.readAhead(file),
    isExact: (file) => !!soundFooter(file),
    knownTotals(file) {
      const groups = soundFooter(file)?.layout.groups
      return groups && { records: groups.reduce((sum, group) => sum + (isTaken(group, file) ? group.rows : 0), 0) }
    },
    closeUpAt: groupCloseUpAt,
    async layoutOf(file) {
      const outcome = await footers.of(file)
      if (outcome instanceof FileError) throw outcome
      return outcome?.layout
    },
  }
}
