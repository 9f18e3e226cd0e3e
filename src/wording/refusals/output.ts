import { t } from '@lingui/core/macro'
import { formatCount } from '../../core/model/sizes'
import type { OutputRefusals } from '../../core/output/refusals'
import { visible } from '../visible'
import type { Sentences } from './sentences'

export const OUTPUT_SENTENCES: Sentences<OutputRefusals> = {
  cannotSave: ({ obstacle }) =>
    obstacle === 'tableRows'
      ? t`Splitscope counts the rows of a table without decoding their values, so it cannot write the files that Spark would.`
      : t`Splitscope applies a filter to folders and never to rows, so it does not write the files of a filtered read.`,
  tooManyToPlan(values) {
    const [count, max] = [formatCount(values.count), formatCount(values.max)]
    return t`Splitscope plans the output of at most ${max} splits or tasks. This job has ${count}.`
  },
  repeatedPartitionColumn(values) {
    const column = visible(values.column)
    return t`partitionBy names the column ${column} twice. Name it once.`
  },
  unknownPartitionColumn(values) {
    const column = visible(values.column)
    return t`The files have no column ${column}, so Spark refuses this partitionBy.`
  },
  noRoomForOutput: () =>
    t`The browser has no room for this output, or an input changed meanwhile. Nothing was written.`,
  partitionGone: ({ partition }) => t`There is no partition ${partition} any more.`,
}
