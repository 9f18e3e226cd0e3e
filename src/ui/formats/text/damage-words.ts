import { t } from '@lingui/core/macro'
import type { DamageMark } from '../../../worker/bytes/damage-marks'

/** One word for the margin of a row. */
export function damageName({ kind }: DamageMark): string {
  switch (kind) {
    case 'lost':
      return t`lost`
    case 'dropped':
      return t`dropped`
    case 'repeated':
      return t`repeated`
    case 'altered':
      return t`altered`
    case 'invented':
      return t`invented`
  }
}

/** About the byte that is pointed at. */
export function damageSentence({ kind }: DamageMark): string | undefined {
  switch (kind) {
    case 'lost':
      return t`Spark loses this line: it does not become a record of its own.`
    case 'repeated':
      return t`Spark repeats this line.`
    case 'altered':
      return t`Spark alters this line: another text comes out in its place.`
    case 'invented':
      return t`Spark invents a record from these bytes.`
  }
}

/** Beside a record. A missing line has no row, so the note goes on the record that holds or follows it. */
export function recordNote(mark: DamageMark): string {
  if (mark.kind === 'lost') return mark.isHeld ? t`holds a lost line` : t`follows a lost line`
  if (mark.kind === 'dropped') return mark.isHeld ? t`holds a dropped line` : t`follows a dropped line`
  return damageName(mark)
}
