import { codecFactoryOf } from '../../codecs/added-codecs'
import { codecFor, type Codec } from '../../codecs/table'
import { SparkError } from '../../model/errors'
import type { Conf } from '../../model/settings/conf'

/** Spark 4.1 decompresses these endings itself. Hadoop does not know them, so such a file may have been cut. */
const LONG_ENDINGS = [
  ['.gzip', '.gz'],
  ['.zstd', '.zst'],
].map(([ending, hadoops]): Codec => {
  const codec = codecFor(hadoops, '4.1')!
  const refusal = `Cannot seek in ${codec.className.split('.').at(-1)} compressed stream`
  return {
    ...codec,
    ending,
    open: (source, split, ...rest) =>
      split.start === 0 ? codec.open(source, split, ...rest) : Promise.reject(new SparkError('IOException', refusal)),
  }
})

export function hasLongEnding(codec: Codec | undefined): boolean {
  return codec !== undefined && LONG_ENDINGS.includes(codec)
}

/** Mirrors HadoopCodecStreams.getDecompressionCodec, which spark.read and wholeTextFiles read through. */
export function sparkCodecsOf(conf: Conf): (path: string) => Codec | undefined {
  const hadoopsFor = codecFactoryOf(conf)
  return (path) => hadoopsFor(path) ?? (conf.release === '4.1' ? codecFor(path, '4.1', LONG_ENDINGS) : undefined)
}
