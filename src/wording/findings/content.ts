import { t } from '@lingui/core/macro'
import type { CheckedBytes, ContentFindings, Place } from '../../core/formats/content-check'
import { formatCount, formatSize } from '../../core/model/sizes'
import { failureText } from '../failures'
import { visible } from '../visible'
import type { Marks, Wording } from './words'

export function howMuchChecked({ checkedBytes, totalBytes }: CheckedBytes, mark: Marks): string {
  const [checked, total] = [formatSize(checkedBytes), formatSize(totalBytes)]
  return mark.aside(checkedBytes === totalBytes ? t`Checked all ${total}.` : t`Checked ${checked} of ${total}.`)
}

/** A compressed file has no byte that the user could go to, so its places are told by the line. */
export function placeValues(place: Place, mark: Marks): Record<'name' | 'line' | 'offset', string> {
  return { name: mark.name(place.name), line: formatCount(place.line + 1), offset: formatCount(place.offset) }
}

/** Where the first of `count` things is. */
export function whereFirst(count: number, place: Place, mark: Marks): string {
  const { name, line, offset } = placeValues(place, mark)
  if (count === 1)
    return place.isCompressed ? t`It is in line ${line} of ${name}.` : t`It is at byte ${offset} of ${name}.`
  return place.isCompressed
    ? t`The first is in line ${line} of ${name}.`
    : t`The first is at byte ${offset} of ${name}.`
}

export const CONTENT_WORDING: Wording<ContentFindings> = {
  checkFailed: ({ failure }) => ({
    title: t`The content could not be checked.`,
    body: [visible(failureText(failure))],
  }),

  partlyChecked({ checkedBytes, totalBytes }) {
    const [checked, total] = [formatSize(checkedBytes), formatSize(totalBytes)]
    return {
      title: t`The content is checked only in part.`,
      body: [t`Splitscope has run all of its checks on ${checked} of ${total}.`],
    }
  },
}
