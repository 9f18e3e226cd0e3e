// Mirrors ParquetMetadataConverter.filterFileMetaDataByMidpoint.
import type { Group } from '../../model/layout'
import type { FileError, FileFault, FooterFile } from '../columnar/footer'
import { decidingByteOf, groupWithin } from '../columnar/groups'
import { required, type Struct } from './thrift'

// The numbers of the fields and values in parquet.thrift.
const ROW_GROUP = { columns: 1, totalBytes: 2, rows: 3, compressedBytes: 6 }
const CHUNK = { metadata: 3, encryption: 8 }
const METADATA = { path: 3, codec: 4, compressedBytes: 7, dataOffset: 9, dictionaryOffset: 11 }
const CODECS = ['none', 'snappy', 'gzip', 'lzo', 'brotli', 'lz4', 'zstd', 'lz4_raw']

/** Spark comes without the first two, and Spark 2.4 without any. */
const MISSING_CODECS: Record<string, string | undefined> = {
  brotli: 'org.apache.hadoop.io.compress.BrotliCodec',
  lzo: 'com.hadoop.compression.lzo.LzoCodec',
  zstd: 'org.apache.hadoop.io.compress.ZStandardCodec',
}

/** The bytes of one column in one row group. */
interface Chunk {
  path: () => string[]
  codec?: string
  isEncrypted: boolean
  /** Where its first page lies. */
  start: number
  /** Where the rule of the middle takes it to start. Only this believes a dictionary offset of 0. */
  offset: number
  length: number
}

function chunkOf(chunk: Struct, file: FooterFile): Chunk {
  const metadata = chunk.struct(CHUNK.metadata)
  if (!metadata) {
    const message = 'Cannot read field "path_in_schema" because "metaData" is null'
    throw file.error('damagedFooter', 'NullPointerException', message)
  }
  const dataOffset = required(metadata.long(METADATA.dataOffset), 'data_page_offset')
  const offset = Math.min(dataOffset, metadata.long(METADATA.dictionaryOffset) ?? Infinity)
  return {
    path: required(metadata.texts(METADATA.path), 'path_in_schema'),
    codec: required(CODECS[metadata.int(METADATA.codec) ?? -1], 'codec'),
    isEncrypted: !!chunk.struct(CHUNK.encryption),
    // An empty column may have a dictionary and give 0 for its data.
    start: offset > 0 ? offset : dataOffset || (metadata.long(METADATA.dictionaryOffset) ?? 0),
    offset,
    length: required(metadata.long(METADATA.compressedBytes), 'total_compressed_size'),
  }
}

export interface RowGroups {
  groups: Group[]
  groupErrors: Map<number, FileError[]>
  compression?: string
}

/** `dataEnd` is where the footer starts. */
export function rowGroupsOf(rowGroups: Struct[], dataEnd: number, file: FooterFile): RowGroups {
  const found: RowGroups = { groups: [], groupErrors: new Map() }
  /** A column's error is the same in every row group. */
  const errors = new Map<string, FileError>()

  function errorOf({ path, codec, isEncrypted, start, length }: Chunk): FileError | undefined {
    function error(fault: FileFault, javaClass: string, message: string): FileError {
      const [column] = path()
      const key = `${fault} ${column}`
      if (!errors.has(key)) errors.set(key, file.error(fault, javaClass, message, column))
      return errors.get(key)!
    }
    if (isEncrypted) {
      return error('encryptedColumn', 'ParquetCryptoRuntimeException', `[${path().join(', ')}]. Null File Decryptor`)
    }
    if (start < 0 || length < 0 || start + length > dataEnd) {
      return error('missingData', 'EOFException', 'End of file reached before reading fully.')
    }
    const missing = codec && (codec !== 'zstd' || file.release === '2.4') && MISSING_CODECS[codec]
    return missing ? error('missingCodec', 'BadConfigurationException', `Class ${missing} was not found`) : undefined
  }

  for (const rowGroup of rowGroups) {
    required(rowGroup.long(ROW_GROUP.totalBytes), 'total_byte_size')
    const rows = required(rowGroup.long(ROW_GROUP.rows), 'num_rows')
    const chunks = required(rowGroup.structs(ROW_GROUP.columns), 'columns').map((chunk) => chunkOf(chunk, file))
    if (chunks.length === 0) {
      throw file.error('damagedFooter', 'IndexOutOfBoundsException', 'Index 0 out of bounds for length 0')
    }
    // The row group's own file_offset plays no part, which is as well, for some writers get it wrong.
    const stated = file.release === '2.4' ? undefined : rowGroup.long(ROW_GROUP.compressedBytes)
    const length = stated ?? chunks.reduce((sum, chunk) => sum + chunk.length, 0)
    const group = {
      start: chunks.reduce((start, chunk) => Math.min(start, chunk.start), Infinity),
      end: chunks.reduce((end, chunk) => Math.max(end, chunk.start + chunk.length), 0),
      rows,
      decidingByte: decidingByteOf('parquet', chunks[0].offset, length),
    }
    // Spark passes over a row group without rows.
    const met = rows > 0 ? new Set(chunks.map(errorOf).filter((error) => !!error)) : undefined
    if (met?.size) found.groupErrors.set(found.groups.length, [...met])
    found.groups.push(groupWithin(group, dataEnd, file.source.size))
    found.compression ??= chunks[0].codec
  }
  return found
}
