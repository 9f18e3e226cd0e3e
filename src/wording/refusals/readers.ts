import { t } from '@lingui/core/macro'
import type { ReadersRefusals } from '../../core/readers/refusals'
import type { Sentences } from './sentences'

export const READERS_SENTENCES: Sentences<ReadersRefusals> = {
  unmodelledOption: ({ name }) => t`Splitscope does not model the option ${name}, which changes what Spark reads.`,
  unmodelledFormat: ({ name }) => t`Splitscope does not model the format ${name}.`,
  unmodelledSetting: ({ key }) => t`Splitscope does not model this value of ${key}, which changes what Spark reads.`,
  columnsNeedDataFrame: () =>
    t`Only a DataFrame has columns to repartition by. Read with spark.read, or remove the columns.`,
  shuffleNeedsValues: () =>
    t`Splitscope does not hash the values inside files, so it cannot write the parts after this repartition.`,
  unreadableSchema: ({ word }) =>
    word === undefined
      ? t`The schema ends too soon. Give each column a name and a type, as in: id long, stop string.`
      : t`Splitscope cannot read the schema at “${word}”. Give each column a name and a type, as in: id long, stop string.`,
  blockSizeBelowOne: ({ key, blockSize }) => t`${key} is ${blockSize}, but a block holds at least 1 byte.`,
}
