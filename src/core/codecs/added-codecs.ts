// The codecs that io.compression.codecs adds to Hadoop's own. docs/compression.md names the class behind each row.
import { InputError } from '../model/errors'
import type { Conf } from '../model/settings/conf'
import { COMPRESSION_CODECS } from '../model/settings/rows/listing'
import { CODECS, codecFor, type Codec } from './table'

/** Forks and vendors keep a class's name and change its package, so only the name is matched. */
const WELL_KNOWN: Array<[className: RegExp, name: string, ending: string, splittable?: boolean]> = [
  [/\.LzopCodec$/, 'lzop', '.lzo'],
  [/\.LzoCodec$/, 'LZO', '.lzo_deflate'],
  [/\.FourMc(Medium|High|Ultra)?Codec$/, '4mc', '.4mc'],
  [/\.FourMz(Medium|High|Ultra)?Codec$/, '4mz', '.4mz'],
  [/\.BrotliCodec$/, 'Brotli', '.br'],
  [/\.XZCodec$/, 'xz', '.xz', true],
  [/\.SplittableG[zZ]ipCodec$/, 'splittable gzip', '.gz', true],
  [/\.BGZFEnhancedGzipCodec$/, 'BGZF', '.gz', true],
  [/\.BGZFCodec$/, 'BGZF', '.bgz', true],
]

export const ADDED_ENDINGS: readonly string[] = WELL_KNOWN.map(([, , ending]) => ending)

function codecOfClass(className: string): Codec | undefined {
  const hadoops = className.replace(/^(org\.apache\.hadoop\.io\.compress\.)DeflateCodec$/, '$1DefaultCodec')
  const own = CODECS.find((codec) => codec.className === hadoops)
  const known = WELL_KNOWN.find(([pattern]) => pattern.test(className))
  if (own || !known) return own
  const [, name, ending, splittable = false] = known
  const open = () => Promise.reject(new InputError('codecNotDecoded', { codec: name }))
  return { name, ending, className, splittable, isUndecoded: true, open }
}

/** The classes that the setting names, in its order. One that is not known here has no codec. */
export function codecClassesOf(conf: Conf): Array<{ className: string; codec?: Codec }> {
  const classNames = conf
    .get(COMPRESSION_CODECS)
    .split(',')
    .flatMap((name) => name.trim() || [])
  return classNames.map((className) => ({ className, codec: codecOfClass(className) }))
}

/** Mirrors a CompressionCodecFactory, in which the last codec to claim an ending has it. */
export function codecFactoryOf(conf: Conf): (path: string) => Codec | undefined {
  const codecs = [...CODECS, ...codecClassesOf(conf).flatMap(({ codec }) => codec ?? [])]
  return (path) => codecFor(path, conf.release, codecs)
}
