import type { Harm } from '../../../core/explain/content/comparison'
import type { HarmMark } from '../../../worker/bytes/damage-report'

/** About the byte that is pointed at. */
export const HARM_FACTS: Partial<Record<Harm, string>> = {
  lost: 'Spark loses this line: no record of its own comes of it.',
  repeated: 'Spark repeats this line.',
  altered: 'Spark alters this line: another text comes out in its place.',
  invented: 'Spark invents a record of these bytes.',
}

/** Beside a record. A line that is missing has no row, so a neighbour tells of it. */
export function recordNote({ harm, isHeld }: HarmMark): string {
  if (harm !== 'lost' && harm !== 'dropped') return harm
  return `${isHeld ? 'holds' : 'follows'} a ${harm} line`
}
