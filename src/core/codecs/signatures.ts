import { readOpening } from '../model/bytes/read-ahead'
import type { ByteSource } from '../model/bytes/source'
import { oncePer } from '../model/recent'
import type { Codec } from './table'

/** How files begin, in hexadecimal. The first three are codecs; Spark reads none of the rest as text. */
const SIGNATURES = {
  gzip: /^1f8b08/,
  bzip2: /^425a683[1-9](314159265359|177245385090)/,
  zstd: /^(28b52ffd|5.2a4d18)/,
  zip: /^504b0304/,
  xz: /^fd377a585a00/,
  lz4Frame: /^04224d18/,
  snappyFrame: /^(ff060000734e61507059|82534e41505059)/,
  /** No control character but tab, LF and CR. Hadoop's framing opens with a zero. */
  text: /^(0[9ad]|[2-9a-f].)+$/,
}
const OPENING_BYTES = 64

export type Content = keyof typeof SIGNATURES | 'unknown'

/** What a file's first bytes say that it holds. Spark never looks. */
export const contentOf = oncePer(async (source: ByteSource): Promise<Content> => {
  const opening = Array.from(await readOpening(source, OPENING_BYTES), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('')
  return (Object.entries(SIGNATURES).find(([, pattern]) => pattern.test(opening))?.[0] ?? 'unknown') as Content
})

/** Whether the content is plainly not what the file's ending makes Spark take it for. */
export function isMisnamed(content: Content, codec: Codec | undefined): boolean {
  if (content === 'unknown') return !!codec && codec.name in SIGNATURES
  return content !== (codec?.name ?? 'text')
}
