// What each of spark.read's formats adds to the chain of calls.
import { t } from '@lingui/core/macro'
import type { ReadFormat } from '../../../core/model/scenario'
import { asCode } from '../../../wording/as-code'
import type { Facts } from '../chain/listing'
import { nextLine, openLines } from '../chain/splits'
import type { CallStep, MaybeStep } from '../chain/step'

interface FormatChain {
  /** Spark's FileFormat, and its method that makes the function which reads a piece. */
  className: string
  buildReader: string
  /** What its inferSchema and isSplitable do. */
  infers: string
  cuts: string
  /** How a task reads one piece. */
  read: MaybeStep[]
}

const lines = (facts: Facts): CallStep[] => [
  openLines('HadoopFileLinesReader.<init>', facts),
  nextLine('HadoopFileLinesReader.next', facts),
]

function text(facts: Facts): FormatChain {
  const { split, format, recordCount } = facts
  const whole: CallStep = {
    call: 'HadoopFileWholeTextReader.next',
    does: t`It opens a file, through its codec if it has one, and gives all of it as one record.`,
    values: { file: split?.path, codec: split?.codec, recordCount },
    throws: { open: 0, read: 0 },
  }
  return {
    className: 'TextFileFormat',
    buildReader: 'buildReader',
    infers: t`It opens no file, because the schema is fixed: one column of text, named value.`,
    cuts: t`A file can be cut unless its codec forbids it or the option wholetext is on.`,
    read: [
      ...(format?.name === 'wholeFile' ? [whole] : lines(facts)),
      { call: 'UnsafeRowWriter.write', does: t`It copies the bytes into the column value, without decoding them.` },
    ],
  }
}

/** CSV and JSON each have a data source for lines and one for multiLine. */
function rows(facts: Facts, source: string, parsesLines: string): Pick<FormatChain, 'buildReader' | 'cuts' | 'read'> {
  const { split, format, recordCount } = facts
  const parse: CallStep = {
    call: 'FailureSafeParser.parse',
    does: t`It turns the text into rows, and the option mode decides what becomes of text that does not fit the schema.`,
    values: { recordCount },
  }
  const read: CallStep =
    format?.name === 'multiLine'
      ? {
          call: `MultiLine${source}.readFile`,
          does: t`It opens the file, through its codec if it has one, and parses it from its start.`,
          values: { file: split?.path, codec: split?.codec },
          throws: { open: 0, read: 0 },
          calls: [parse],
        }
      : {
          call: `TextInput${source}.readFile`,
          does: parsesLines,
          calls: [...lines({ ...facts, recordCount: undefined }), parse],
        }
  return {
    buildReader: 'buildReader',
    cuts: t`A file can be cut unless its codec forbids it or the option multiLine is on.`,
    read: [read],
  }
}

const csv = (facts: Facts): FormatChain => ({
  className: 'CSVFileFormat',
  infers: t`It reads the first line for the columns, and all of the input if the option inferSchema is on.`,
  ...rows(
    facts,
    'CSVDataSource',
    t`It finds lines before it looks at quotes, and drops blank lines, comments, and the header at the start of a file.`,
  ),
})

const json = (facts: Facts): FormatChain => ({
  className: 'JsonFileFormat',
  infers: t`It runs a job of its own over the input, to find every field and its type.`,
  ...rows(facts, 'JsonDataSource', t`It parses each line as JSON on its own, so a value that spans lines is corrupt.`),
})

const nextBatch = (reader: string, { recordCount }: Facts): CallStep => ({
  call: `${reader}.nextBatch`,
  does: t`It decodes the next rows, column by column.`,
  values: { recordCount },
})

function parquet(facts: Facts): FormatChain {
  const choose: CallStep = {
    call: 'ParquetMetadataConverter.filterFileMetaDataByMidpoint',
    does: t`As the footer is read, it keeps the row groups whose middle byte lies in the piece, which may be none.`,
    values: { start: facts.split?.start },
    pseudocode: asCode(
      'for group in footer:\n  middle = group.start + group.size / 2\n  keep if start <= middle < start + length',
    ),
    throws: { open: 0, read: 0 },
  }
  // Later releases read the footer first, and hand it to the reader.
  const readsFooter = facts.release === '2.4'
  return {
    className: 'ParquetFileFormat',
    buildReader: 'buildReaderWithPartitionValues',
    infers: t`It reads the schema from the footer of one file, or of all if the option mergeSchema is on.`,
    cuts: t`A Parquet file can always be cut, and the cuts take no notice of its row groups.`,
    read: [
      !readsFooter && choose,
      {
        call: 'VectorizedParquetRecordReader.initialize',
        does: t`It prepares to read the row groups of the piece, where the columns’ types allow reading in batches.`,
        calls: [readsFooter && choose],
      },
      nextBatch('VectorizedParquetRecordReader', facts),
    ],
  }
}

const orc = (facts: Facts): FormatChain => ({
  className: 'OrcFileFormat',
  buildReader: 'buildReaderWithPartitionValues',
  infers: t`It reads the schema from the footer of the first file that has one.`,
  cuts: t`An ORC file can always be cut, and the cuts take no notice of its stripes.`,
  read: [
    {
      call: 'OrcColumnarBatchReader.initialize',
      does: t`It reads the footer and prepares to read the piece, where the columns’ types allow reading in batches.`,
      throws: { open: 0, read: 0 },
      calls: [
        {
          call: 'RecordReaderImpl.<init>',
          does: t`It keeps the stripes whose first byte lies in the piece, which may be none.`,
          values: { start: facts.split?.start },
          pseudocode: asCode('for stripe in footer:\n  keep if start <= stripe.start < start + length'),
        },
      ],
    },
    nextBatch('OrcColumnarBatchReader', facts),
  ],
})

const CHAINS: Record<ReadFormat, (facts: Facts) => FormatChain> = { text, csv, json, parquet, orc }

export const formatChainOf = (facts: Facts): FormatChain => CHAINS[facts.setup.read.format ?? 'text'](facts)
