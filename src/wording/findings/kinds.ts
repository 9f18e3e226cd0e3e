import { plural, t } from '@lingui/core/macro'
import type { KindFindings } from '../../core/explain/findings/kinds'
import type { FileKind } from '../../core/explain/inputs/kinds'
import type { TableLog } from '../../core/explain/inputs/table-logs'
import { choiceOf } from '../../core/readers/traits'
import type { Wording } from './words'

const WHAT_IT_IS: Record<FileKind, (name: string) => string> = {
  text: (name) => t`${name} looks like plain text.`,
  csv: (name) => t`${name} looks like CSV.`,
  json: (name) => t`${name} looks like JSON.`,
  parquet: (name) => t`${name} is a Parquet file.`,
  orc: (name) => t`${name} is an ORC file.`,
  avro: (name) => t`${name} is an Avro file.`,
  binary: (name) => t`${name} holds binary data.`,
}

const NOT_MODELLED: Record<TableLog, () => string> = {
  delta: () => t`Delta tables are not modelled.`,
  iceberg: () => t`Iceberg tables are not modelled.`,
  hudi: () => t`Hudi tables are not modelled.`,
}

export const KIND_WORDING: Wording<KindFindings> = {
  binaryAsText({ kind, name, ...values }, mark) {
    const [reader, better] = [mark.code(values.reader), values.better && mark.code(choiceOf(values.better).name)]
    return {
      title: WHAT_IT_IS[kind](mark.name(name)),
      body: [
        t`${reader} takes its bytes for text, so a count of records would mean nothing.`,
        better && t`Such files need ${better}.`,
      ],
    }
  },

  avroFiles(values, mark) {
    const reader = mark.code(values.reader)
    return {
      title: t`Avro is not modelled.`,
      body: [
        WHAT_IT_IS.avro(mark.name(values.name)),
        t`These are the partitions of ${reader}, which cannot read its rows. Spark’s Avro reader may give others.`,
      ],
    }
  },

  otherReader({ kind, name, ...values }, mark) {
    const [reader, better] = [mark.code(values.reader), values.better && mark.code(choiceOf(values.better).name)]
    return {
      title: WHAT_IT_IS[kind](mark.name(name)),
      body: [better && t`This answer is for ${reader}, and that of ${better} can differ.`],
    }
  },

  tableLog({ table, count, ...values }, mark) {
    const [path, reader, otherCount] = [mark.path(values.path), mark.code(values.reader), count - 1]
    return {
      title: NOT_MODELLED[table](),
      body: [
        t`The log of ${path} decides which files are live.`,
        t`This answer is for ${reader}, which ignores the log and also reads files that the table has dropped.`,
        otherCount > 0 &&
          plural(otherCount, {
            one: '# other folder has such a log too.',
            other: '# other folders have such a log too.',
          }),
      ],
    }
  },
}
