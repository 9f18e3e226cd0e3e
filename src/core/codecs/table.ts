import type { ByteSource } from '../model/bytes/source'
import type { Job } from '../model/job'
import { checkLimit } from '../model/limits'
import type { Extent, SplitStream } from './split-stream'
import type { Release } from '../model/scenario'
import { CODEC_LIMITS } from './limits'

/** What a codec may want to know of its reader. */
interface Opener {
  /** Spark opens the file itself, as all but Hadoop's own record readers do. */
  bySpark?: boolean
  /** The records do not depend on where buffers begin and end. */
  takesAnyBuffers?: boolean
}

export type Open = (
  source: ByteSource,
  split: Extent,
  bufferSize: number,
  job: Job,
  opener?: Opener,
) => Promise<SplitStream>

export interface Codec {
  name: string
  ending: string
  className: string
  splittable: boolean
  unknownIn?: Release
  /** Whether only its splitting is modelled, so that its files are planned by their size and never read. */
  isUndecoded?: boolean
  open: Open
}

const row = (name: string, ending: string, className: string, load: () => Promise<Open>): Codec => ({
  name,
  ending,
  className: `org.apache.hadoop.io.compress.${className}`,
  splittable: false,
  async open(source, split, bufferSize, job, opener) {
    checkLimit(CODEC_LIMITS.bufferSize, bufferSize)
    return (await load())(source, split, bufferSize, job, opener)
  },
})

export const CODECS: readonly Codec[] = [
  row('gzip', '.gz', 'GzipCodec', async () => (await import('./zlib')).openGzip),
  row('deflate', '.deflate', 'DefaultCodec', async () => (await import('./zlib')).openDeflate),
  { ...row('bzip2', '.bz2', 'BZip2Codec', async () => (await import('./bzip2/stream')).openBzip2), splittable: true },
  row('snappy', '.snappy', 'SnappyCodec', async () => (await import('./snappy')).openSnappy),
  row('lz4', '.lz4', 'Lz4Codec', async () => (await import('./lz4')).openLz4),
  { ...row('zstd', '.zst', 'ZStandardCodec', async () => (await import('./zstd/stream')).openZstd), unknownIn: '2.4' },
]

/** Mirrors CompressionCodecFactory.getCodec: the name's ending decides, never the content. */
export function codecFor(path: string, release: Release, codecs = CODECS): Codec | undefined {
  const written = path.slice(path.lastIndexOf('.'))
  const ending = release === '4.1' ? written.toLowerCase() : written
  return codecs.findLast((codec) => codec.ending === ending && codec.unknownIn !== release)
}
