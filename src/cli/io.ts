import { once } from 'node:events'
import { createReadStream, fstatSync, statSync } from 'node:fs'
import { InputError } from '../core/model/errors'
import { checkLimit, pastLimit, type Limit } from '../core/model/limits'

const ITEMS_PER_WRITE = 256

/** A file's bytes, or standard input's for no name or `-`. A file past the limit is refused before it is read. */
export async function* chunksOf(file: string = '-', limit: Limit): AsyncGenerator<Uint8Array> {
  const name = file === '-' ? undefined : file
  try {
    const stats = file === '-' ? fstatSync(0) : statSync(file)
    // Node would take a folder on standard input for an empty stream.
    if (stats.isDirectory()) throw new InputError('unreadableInput', { file: name })
    if (stats.isFile()) checkLimit(limit, stats.size)
    let size = 0
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length
      if (size > limit.max) throw pastLimit(limit)
      yield chunk
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('unreadableInput', { file: name, reason: (error as Error).message })
  }
}

/** JSON.stringify leaves some controls as they are, and a terminal would obey them. */
export function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** `rest` with `items` as its last key. In pieces, because a million items can outgrow the longest string. */
export function* jsonInPieces(rest: object, key: string, items: Iterable<object>): Generator<string> {
  let [piece, count] = [`${json(rest).slice(0, -1)},"${key}":[`, 0]
  for (const item of items) {
    piece += (count++ > 0 ? ',' : '') + json(item)
    if (count % ITEMS_PER_WRITE > 0) continue
    yield piece
    piece = ''
  }
  yield `${piece}]}`
}

/** Prints the pieces as one line. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
  process.stdout.write('\n')
}
