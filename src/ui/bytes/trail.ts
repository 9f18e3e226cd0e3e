import { t } from '@lingui/core/macro'
import type { ReadCall } from '../../core/model/scenario'
import { asCode } from '../../wording/as-code'
import type { Shown } from '../../worker/bytes/shown'
import { formatViewOf } from '../formats/views'
import { tabsOf } from '../readers/tabs'
import type { TrailStep } from '../shared/Trail'

/** The calls that read the selected split. The reader names them, and the format says what they do. */
export function readingTrail(read: ReadCall, shown: Shown): TrailStep[] {
  const { partition, start, length } = shown.split!
  const { bytes } = formatViewOf(shown.format)
  const calls = { ...tabsOf(read).readCalls(!shown.hasLines), ...bytes.readCalls }
  const words = bytes.readWords(shown)
  const split = `${shown.file.path}:${start}+${length}`
  return [
    {
      call: asCode(`${calls.rdd}.compute(partition ${partition})`),
      value: t`is given ${split} and the broadcast configuration, which changes no result here`,
    },
    { call: calls.open, value: words.open },
    { call: calls.next, value: words.next },
    ...calls.after,
  ]
}
