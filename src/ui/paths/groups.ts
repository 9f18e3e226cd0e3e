import { plural, t } from '@lingui/core/macro'
import { Ban, Check, CornerDownRight, EyeOff, Minus, Scissors, type LucideIcon } from 'lucide-react'
import type { Group } from '../../core/explain/paths/tree'

interface GroupView {
  Icon: LucideIcon
  /** The verdict in a row of the tree. */
  name(): string
  /** The label and the tooltip of the button that shows only this group. */
  label(count: number): string
  hint(): string
}

/** What a listing can do with a file or folder, in the order of the buttons. */
export const GROUPS: Record<Group, GroupView> = {
  kept: {
    Icon: Check,
    name: () => t`included`,
    label: (count) => plural(count, { one: '# included', other: '# included' }),
    hint: () => t`Show only the files that are included in the input`,
  },
  pruned: {
    Icon: Scissors,
    name: () => t`pruned`,
    label: (count) => plural(count, { one: '# pruned', other: '# pruned' }),
    hint: () => t`Show only the folders and files that the partition filter drops`,
  },
  hidden: {
    Icon: EyeOff,
    name: () => t`hidden`,
    label: (count) => plural(count, { one: '# hidden', other: '# hidden' }),
    hint: () => t`Show only the names that Spark treats as hidden`,
  },
  unmatched: {
    Icon: Minus,
    name: () => t`unmatched`,
    label: (count) => plural(count, { one: '# unmatched', other: '# unmatched' }),
    hint: () => t`Show only the names that the path does not match`,
  },
  skipped: {
    Icon: CornerDownRight,
    name: () => t`skipped`,
    label: (count) => plural(count, { one: '# skipped', other: '# skipped' }),
    hint: () => t`Show only the files and folders that Spark skips`,
  },
  refused: {
    Icon: Ban,
    name: () => t`refused`,
    label: (count) => plural(count, { one: '# refused', other: '# refused' }),
    hint: () => t`Show only the names on which Spark fails`,
  },
}
