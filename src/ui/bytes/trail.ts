import { escapeText } from '../../core/model/escapes'
import type { ReadApi } from '../../core/model/scenario'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Shown } from '../../worker/bytes/shown'
import type { TrailStep } from '../shared/Trail'

/** The RDD that computes a partition, the call that makes its reader, and the call that gives each record. */
function callsOf(api: ReadApi, isWhole: boolean): [rdd: string, open: string, next: string] {
  if (api === 'dataFrame') {
    return isWhole
      ? ['FileScanRDD', 'new HadoopFileWholeTextReader', 'HadoopFileWholeTextReader.next() → Text']
      : ['FileScanRDD', 'new HadoopFileLinesReader', 'HadoopFileLinesReader.next() → Text']
  }
  if (api === 'wholeTextFiles')
    return [
      'NewHadoopRDD',
      'WholeTextFileInputFormat.createRecordReader',
      'WholeTextFileRecordReader.nextKeyValue() → (Text, Text)',
    ]
  return api === 'textFile'
    ? ['HadoopRDD', 'TextInputFormat.getRecordReader', 'LineRecordReader.next(key, value) → (LongWritable, Text)']
    : ['NewHadoopRDD', 'TextInputFormat.createRecordReader', 'LineRecordReader.nextKeyValue() → (LongWritable, Text)']
}

const LAST_STEPS: Record<ReadApi, TrailStep[]> = {
  textFile: [{ call: 'map(pair => pair._2.toString)', value: 'drops the key, and decodes the text as UTF-8' }],
  dataFrame: [{ call: 'UnsafeRowWriter.write', value: 'copies the bytes into the column value, undecoded' }],
  wholeTextFiles: [{ call: 'map(record => (record._1.toString, record._2.toString))', value: 'decodes both as UTF-8' }],
  newAPIHadoopFile: [],
}

/** The calls that read the selected split. */
export function readingTrail(api: ReadApi, { file, split, isWhole, delimiter, bufferSize }: Shown): TrailStep[] {
  if (!split) return []
  const { partition, start, length } = split
  const [rdd, open, next] = callsOf(api, isWhole)
  const lineEnd = delimiter === undefined ? 'LF, CR or CRLF' : `"${escapeText(delimiter)}"`
  const opens = file.codec
    ? `opens the file through the ${file.codec} codec`
    : `opens the file at byte ${formatCount(start)}`
  return [
    {
      call: `${rdd}.compute(partition ${partition})`,
      value: `is given ${file.path}:${start}+${length} and the broadcast configuration, which changes no result here`,
    },
    { call: open, value: start > 0 && !isWhole ? `${opens}, and discards up to the first ${lineEnd}` : opens },
    {
      call: next,
      value: isWhole
        ? 'gives the whole file as one record'
        : `gives each line up to ${lineEnd}, from fills of ${formatSize(bufferSize)}`,
    },
    ...LAST_STEPS[api],
  ]
}
