// A link's data is JSON, in a zlib stream, in URL-safe base64. The stream's checksum tells a cut link from a whole one.
import * as v from 'valibot'
import { concatBytes, type Bytes } from '../core/model/bytes/source'
import { decodeText, encodeText } from '../core/model/bytes/utf8'
import { InputError } from '../core/model/errors'
import { checkLimit, pastLimit } from '../core/model/limits'
import type { Scenario } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { fromBase64, toBase64 } from '../core/model/bytes/base64'
import { LINK_VERSION, type Fragment } from './fragment'
import { SHARE_LIMITS } from './limits'

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const position = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER))

const View = v.object({
  tab: v.optional(v.string()),
  split: v.optional(index),
  byte: v.optional(v.object({ file: index, offset: index })),
  range: v.nullish(
    v.pipe(
      v.strictTuple([position, position]),
      v.check(([start, end]) => end - start >= 1),
    ),
  ),
  openPartition: v.optional(index),
})

const Payload = v.object({ scenario: v.unknown(), view: v.optional(View, {}) })

export type LinkView = v.InferOutput<typeof View>

export interface Linked {
  scenario: Scenario
  view: LinkView
}

/** Only those fields of the page's view that a link is known to hold. */
export function linkViewOf(view: LinkView): LinkView {
  return Object.fromEntries(Object.keys(View.entries).map((key) => [key, view[key as keyof LinkView]]))
}

export async function packLink(linked: Linked): Promise<string> {
  const json = encodeText(JSON.stringify(linked))
  checkLimit(SHARE_LIMITS.link.json, json.length)
  const packed = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer()
  const data = toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
  checkLimit(SHARE_LIMITS.linkLength, data.length)
  return data
}

/** Stops as soon as the limit is passed, since a short link can unpack to a thousand times its length. */
async function unpack(data: string): Promise<Bytes> {
  // A pasted link can hold line breaks, and the punctuation that followed it.
  const clean = data.replace(/%(09|0A|0D|20|22|3E)|[\s.,;:!?)\]>"']/gi, '')
  const packed = fromBase64(clean.replaceAll('-', '+').replaceAll('_', '/'))
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader()
  const pieces: Uint8Array[] = []
  for (let length = 0; length <= SHARE_LIMITS.link.json.max;) {
    const { done, value } = await reader.read()
    if (done) return concatBytes(pieces)
    pieces.push(value)
    length += value.length
  }
  await reader.cancel()
  throw pastLimit(SHARE_LIMITS.link.json)
}

async function payloadOf(data: string): Promise<unknown> {
  try {
    return JSON.parse(decodeText(await unpack(data)))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('linkDamaged')
  }
}

export async function unpackLink({ version, data }: Pick<Fragment, 'version' | 'data'>): Promise<Linked> {
  if (version !== LINK_VERSION) throw new InputError('linkVersion', { version, supported: LINK_VERSION })
  checkLimit(SHARE_LIMITS.linkLength, data.length)
  const payload = v.safeParse(Payload, await payloadOf(data))
  if (!payload.success) throw new InputError('linkMalformed', { field: v.getDotPath(payload.issues[0]) ?? undefined })
  const scenario = parseScenario(payload.output.scenario)
  checkLimit(SHARE_LIMITS.link.files, scenario.files.length)
  return { scenario, view: payload.output.view }
}
