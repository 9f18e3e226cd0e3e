// The findings about files whose footers are missing, damaged or misleading.
import { finding, type Finding } from '../../model/finding'
import type { ColumnarName, Group } from '../../model/layout'
import { oncePer } from '../../model/recent'
import type { Input } from '../../splits/input'
import type { ContentCheck } from '../content-check'
import { FileError, type BadFile, type FileFault, type Footer } from './footer'
import { errorInGroup, type ColumnarRead } from './grouped-file'
import { isTaken } from './groups'

/** Of the first of `count` files. */
interface OddGroups {
  format: ColumnarName
  file: number
  path: string
  count: number
  groupCount: number
}

export interface FooterFindings {
  /** The first of `count` files with this fault. */
  unreadableFile: Omit<BadFile, 'kind'> & { file: number; count: number; outcome: 'ignorable' | 'ignored' }
  unreadGroups: OddGroups
  misplacedGroups: OddGroups
}

declare module '../../model/finding' {
  interface Findings extends FooterFindings {}
}

/** An empty file has no split, so no task opens it. */
const filesWithFooters = oncePer(({ files }: Input) =>
  files.flatMap(({ node }, file) => (node.size > 0 && (node.source || node.layout) ? [file] : [])),
)

function firstError(read: ColumnarRead, footer: Footer): FileError | undefined {
  for (const index of footer.groupErrors?.keys() ?? []) {
    const error = errorInGroup(read, footer, index)
    if (error) return error
  }
  return undefined
}

const isMisplaced = ({ start, end, decidingByte }: Group): boolean => decidingByte < start || decidingByte >= end

/** It reads nothing itself: it is run again once the rows are counted, and the count reads every footer. */
export function footerCheck(read: ColumnarRead): ContentCheck {
  return async ({ input }, _, job) => {
    const { format } = read.footers
    const outcome = read.ignoreCorruptFiles ? 'ignored' : 'ignorable'
    const unreadable = new Map<FileFault, FooterFindings['unreadableFile']>()
    const odd: Partial<Record<'unreadGroups' | 'misplacedGroups', OddGroups>> = {}

    for (const file of filesWithFooters(input)) {
      await job.pace()
      const status = input.files[file]
      const known = read.footers.known(status)
      if (!known) continue
      const error = known instanceof FileError ? known : firstError(read, known)
      if (error) {
        const { path, fault, column } = error.reason
        const first = unreadable.get(fault) ?? { format, path, fault, column, file, count: 0, outcome }
        unreadable.set(fault, { ...first, count: first.count + 1 })
      } else if (!(known instanceof FileError)) {
        const misplaced = known.layout.groups.filter((group) => group.rows > 0 && isMisplaced(group))
        const unread = misplaced.filter((group) => !isTaken(group, status))
        const [code, groups] =
          unread.length > 0 ? (['unreadGroups', unread] as const) : (['misplacedGroups', misplaced] as const)
        if (groups.length > 0)
          (odd[code] ??= { format, file, path: status.path, count: 0, groupCount: groups.length }).count++
      }
    }

    const findings: Finding[] = Array.from(unreadable.values(), (values) => finding('unreadableFile', 'danger', values))
    if (odd.unreadGroups) findings.push(finding('unreadGroups', 'danger', odd.unreadGroups))
    if (odd.misplacedGroups) findings.push(finding('misplacedGroups', 'warning', odd.misplacedGroups))
    return findings
  }
}
