import type { DamageKind } from '../../../core/formats/text/content/comparison'
import type { DamageMark } from '../../../worker/bytes/damage-report'

/** About the byte that is pointed at. */
export const HARM_FACTS: Partial<Record<DamageKind, string>> = {
  lost: 'Spark loses this line: no record of its own comes of it.',
  repeated: 'Spark repeats this line.',
  altered: 'Spark alters this line: another text comes out in its place.',
  invented: 'Spark invents a record of these bytes.',
}

/** Beside a record. A line that is missing has no row, so a neighbour tells of it. */
export function recordNote({ kind: harm, isHeld }: DamageMark): string {
  if (harm !== 'lost' && harm !== 'dropped') return harm
  return `${isHeld ? 'holds' : 'follows'} a ${harm} line`
}
