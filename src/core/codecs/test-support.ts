import { concatBytes, type Bytes } from '../model/bytes/source'
import { encodeText } from '../model/bytes/utf8'
import { UNHURRIED } from '../model/job'
import type { SaveCodec } from '../model/scenario'
import { COMPRESSORS } from './write/compressors'

/** For tests, which must not need a compressor to be installed. */
export async function packed(codec: SaveCodec, text: string): Promise<Bytes> {
  async function* chunks(): AsyncGenerator<Bytes> {
    yield encodeText(text)
  }
  const pieces: Bytes[] = []
  for await (const piece of (await COMPRESSORS[codec]())(chunks(), UNHURRIED)) pieces.push(piece.slice())
  return concatBytes(pieces)
}
