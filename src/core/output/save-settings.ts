import { CODECS } from '../codecs/table'
import { SAVE_CODECS, type SaveCodec } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import { badSetting } from '../model/settings/parsers'
import * as rows from '../model/settings/rows/saving'
import { isDirect, type CommitOptions } from './committer'

const COMPRESS_TYPE = 'mapreduce.output.fileoutputformat.compress.type'
/** A subclass of DefaultCodec that changes nothing. */
const DEFLATE_ALIAS = 'org.apache.hadoop.io.compress.DeflateCodec'

const rowOf = (codec: SaveCodec) => CODECS.find(({ name }) => name === codec)!

/** What saveAsHadoopFile sets on its own copy of the configuration when it is given a codec. */
export function settingsTurnedOnBy(codec: SaveCodec): Array<[key: string, value: string]> {
  return [
    [rows.COMPRESS.key, 'true'],
    [rows.COMPRESS_CODEC.key, rowOf(codec).className],
    [COMPRESS_TYPE, 'BLOCK'],
  ]
}

/** The call's codec, or else the one that the settings turn on. */
export function outputCodecOf(conf: Conf): SaveCodec | undefined {
  const given = conf.setup.save?.codec
  if (given || !conf.get(rows.COMPRESS)) return given
  const className = conf.get(rows.COMPRESS_CODEC)
  const name = className === DEFLATE_ALIAS ? 'deflate' : CODECS.find((codec) => codec.className === className)?.name
  const codec = SAVE_CODECS.find((writable) => writable === name)
  if (codec) return codec
  if (name === 'zstd') {
    const message = 'native zStandard library not available: this version of libhadoop was built without zstd support.'
    throw badSetting(rows.COMPRESS_CODEC, 'RuntimeException', message)
  }
  throw badSetting(rows.COMPRESS_CODEC, 'IllegalArgumentException', `Compression codec ${className} was not found.`)
}

export function commitOptionsOf(conf: Conf): CommitOptions {
  const className = conf.get(rows.COMMITTER_CLASS)
  const marksSuccess = conf.get(rows.MARK_SUCCESS)
  if (isDirect(className)) return { algorithm: 'direct', marksSuccess }
  if (className !== rows.COMMITTER_CLASS.byDefault) {
    const message = `java.lang.RuntimeException: java.lang.ClassNotFoundException: Class ${className} not found`
    throw badSetting(rows.COMMITTER_CLASS, 'RuntimeException', message)
  }
  const version = conf.get(rows.COMMIT_ALGORITHM)
  if (version !== 1 && version !== 2) {
    throw badSetting(rows.COMMIT_ALGORITHM, 'IOException', 'Only 1 or 2 algorithm version is supported')
  }
  return {
    algorithm: `v${version}`,
    marksSuccess,
    skipsCleanup: conf.get(rows.SKIP_CLEANUP),
    cleansUpTasks: conf.get(rows.TASK_CLEANUP),
  }
}

export function bytesPerChecksumOf(conf: Conf): number {
  const bytes = conf.get(rows.BYTES_PER_CHECKSUM)
  if (bytes > 0) return bytes
  const message = `bytes per checksum should be positive but was ${bytes}`
  throw badSetting(rows.BYTES_PER_CHECKSUM, 'IllegalStateException', message)
}
