import type { Bytes } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import type { SaveCodec } from '../../model/scenario'

/** Must be done with each chunk before it asks for the next, which may reuse its memory. */
export type Compressor = (chunks: AsyncIterable<Bytes>, job: Job) => AsyncIterable<Bytes>

/** Each is loaded only when a save asks for it. */
export const COMPRESSORS: Record<SaveCodec, () => Promise<Compressor>> = {
  gzip: async () => (await import('./zlib')).zlib('gzip'),
  deflate: async () => (await import('./zlib')).zlib('deflate'),
  bzip2: async () => (await import('./bzip2')).bzip2,
  snappy: async () => (await import('./snappy')).snappy,
  lz4: async () => (await import('./lz4')).lz4,
}
