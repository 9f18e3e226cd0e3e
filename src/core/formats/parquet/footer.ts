// Mirrors ParquetFileReader.readFooter. A file ends with its footer, the footer's length and four magic bytes.
import { littleEndian } from '../../codecs/cursor'
import type { Bytes } from '../../model/bytes/source'
import { decodeText } from '../../model/bytes/utf8'
import { FileError, MAX_FOOTER_BYTES, tailOf, type Footer, type FooterFile } from '../columnar/footer'
import { rowGroupsOf, type RowGroups } from './row-groups'
import { schemaOf } from './schema'
import { ThriftError, decodeStruct, required, type Struct } from './thrift'

const MAGIC = 'PAR1'
const ENCRYPTED_MAGIC = 'PARE'
const LENGTH_BYTES = 4
const TRAILER_BYTES = LENGTH_BYTES + MAGIC.length

// The numbers of the fields in parquet.thrift.
const FOOTER = { version: 1, schema: 2, rows: 3, rowGroups: 4, keyValues: 5 }
const KEY = 1
/** Spark writes its own schema under this key, and then does not look at Parquet's types. */
const SPARK_SCHEMA_KEY = 'org.apache.spark.sql.parquet.row.metadata'

async function notParquet(file: FooterFile, magic: Bytes): Promise<FileError> {
  const { path, source, release } = file
  const isOld = release === '2.4'
  const head = decodeText(await source.read(0, MAGIC.length))
  const isEncrypted = decodeText(magic) === ENCRYPTED_MAGIC
  const isCut = head === MAGIC || head === ENCRYPTED_MAGIC
  const fault = source.size === 0 ? 'empty' : isEncrypted ? 'encryptedFooter' : isCut ? 'cut' : 'otherFormat'
  const found = `[${new Int8Array(magic).join(', ')}]`
  const ending =
    source.size < MAGIC.length + TRAILER_BYTES
      ? ` (${isOld ? 'too small length' : 'length is too low'}: ${source.size})`
      : isOld
        ? `. expected magic number at tail [80, 65, 82, 49] but found ${found}`
        : `. Expected magic number at tail, but found ${found}`
  return file.error(fault, 'RuntimeException', `${path} is not a Parquet file${ending}`)
}

/** Where the footer starts. */
async function footerStartOf(file: FooterFile, trailer: Bytes): Promise<number> {
  const { source, release } = file
  const magic = trailer.subarray(-MAGIC.length)
  const isEncrypted = decodeText(magic) === ENCRYPTED_MAGIC && release !== '2.4'
  const hasMagic = isEncrypted || decodeText(magic) === MAGIC
  if (source.size < MAGIC.length + TRAILER_BYTES || !hasMagic) throw await notParquet(file, magic)

  const damaged = (message: string): FileError => file.error('damagedFooter', 'RuntimeException', message)
  const length = littleEndian(trailer.subarray(0, LENGTH_BYTES))
  const signedLength = length | 0
  if (signedLength < 0 && release === '4.1') throw damaged(`footer is too large: ${length}to be read`)
  const start = source.size - TRAILER_BYTES - signedLength
  if (start < MAGIC.length || signedLength <= 0) {
    throw damaged(`corrupted file: the footer index is not within the file: ${start}`)
  }
  if (isEncrypted) {
    const message = 'Trying to read file with encrypted footer. No keys available'
    throw file.error('encryptedFooter', 'ParquetCryptoRuntimeException', message)
  }
  if (length > MAX_FOOTER_BYTES) throw file.tooLarge()
  return start
}

/** A task reads the footer whole. Inference, and Spark 2.4, read it field by field and word its faults otherwise. */
function asFileError(error: unknown, file: FooterFile): unknown {
  if (!(error instanceof ThriftError)) return error
  const reading = (name: string): FileError =>
    file.error('damagedFooter', 'IOException', [`can not read ${name}`, error.message].filter(Boolean).join(': '))
  const inTask = reading(file.release === '2.4' ? 'FileMetaData' : 'class org.apache.parquet.format.FileMetaData')
  inTask.inInference =
    error.missing === 'schema' ? file.error('damagedFooter', 'NullPointerException', '') : reading('FileMetaData')
  return inTask
}

/** Inference reads none of this. */
function groupsOf(metadata: Struct, start: number, file: FooterFile): RowGroups {
  try {
    required(metadata.int(FOOTER.version), 'version')
    required(metadata.long(FOOTER.rows), 'num_rows')
    return rowGroupsOf(required(metadata.structs(FOOTER.rowGroups), 'row_groups'), start, file)
  } catch (thrown) {
    const error = asFileError(thrown, file)
    if (error instanceof FileError) error.inInference = null
    throw error
  }
}

export async function readParquetFooter(file: FooterFile): Promise<Footer> {
  const { size } = file.source
  const last = await tailOf(file)
  const start = await footerStartOf(file, await last(TRAILER_BYTES))
  const bytes = (await last(size - start)).subarray(0, -TRAILER_BYTES)
  try {
    const metadata = decodeStruct(bytes, file)
    const { columns, schemaErrors } = schemaOf(required(metadata.structs(FOOTER.schema), 'schema'), file)
    const { groups, groupErrors, compression } = groupsOf(metadata, start, file)
    const isSparks = metadata.structs(FOOTER.keyValues)?.some((entry) => entry.text(KEY) === SPARK_SCHEMA_KEY)
    return {
      layout: { format: 'parquet', groups, footer: { start, end: size }, columns, compression },
      groupErrors,
      schemaErrors: isSparks ? undefined : schemaErrors,
    }
  } catch (error) {
    throw asFileError(error, file)
  }
}
