import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { UNHURRIED } from '../core/model/job'
import { importPaste, type Paste } from './paste'

export const SAMPLES = new URL('../../e2e/listings/', import.meta.url)

export function sample(name: string): string {
  return readFileSync(new URL(name, SAMPLES), 'utf8')
}

/** The listing of one text, or else its settings. */
export async function importOf(...lines: string[]): Promise<object> {
  const { listing, settings, parts, skipped, skippedCount, lossCount } = await pasteOf(lines.join('\n'))
  return listing
    ? { ...listing, files: [...listing.files], format: parts[0].format, skipped, skippedCount, lossCount }
    : settings!
}

export function pasteOf(...texts: string[]): Promise<Paste> {
  const named = texts.map((text, at) => ({ name: `paste-${at}`, chunks: Readable.from([Buffer.from(text)]) }))
  return importPaste(named, UNHURRIED)
}
