import { t } from '@lingui/core/macro'
import type { OutputRefusals } from '../../core/output/refusals'
import type { Sentences } from './sentences'

export const OUTPUT_SENTENCES: Sentences<OutputRefusals> = {
  noRoomForOutput: () =>
    t`The browser has no room for this output, or an input changed meanwhile. Nothing was written.`,
  partitionGone: ({ partition }) => t`There is no partition ${partition} any more.`,
}
