import { plural, t } from '@lingui/core/macro'
import type { Assumption } from '../core/explain/assumptions/assumptions'
import { assumptionSentences } from './assumptions'

interface Commented {
  partitionCount: number
  assumptions: Assumption[]
  /** How many folders the code's first lines leave to fill in. */
  blankCount: number
}

/** Puts before the code what its count rests on. The comment holds none of the user's names, which could end it. */
export function withComment(code: string, mark: '#' | '//', about: Commented): string {
  const { partitionCount, assumptions, blankCount } = about
  const comment = (lines: string[]): string => lines.map((line) => `${mark} ${line}\n`).join('')
  const count = plural(partitionCount, {
    one: 'Splitscope plans # partition for this read.',
    other: 'Splitscope plans # partitions for this read.',
  })
  const fillIn =
    blankCount === 1
      ? t`Fill in the full URI of the folder, with no slash at its end.`
      : t`Fill in the full URI of each folder, with no slash at its end.`
  return `${comment([count, ...assumptions.flatMap(assumptionSentences)])}\n${blankCount > 0 ? comment([fillIn]) : ''}${code}`
}
