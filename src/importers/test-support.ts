import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { UNHURRIED } from '../core/model/job'
import { importText, type Imported } from './import-text'
import { importPaste, type Paste } from './paste'

export const SAMPLES = new URL('../../e2e/listings/', import.meta.url)

export function sample(name: string): string {
  return readFileSync(new URL(name, SAMPLES), 'utf8')
}

export function importOf(...lines: string[]): Promise<Imported> {
  return importText(Readable.from([Buffer.from(lines.join('\n'))]), UNHURRIED)
}

export function pasteOf(...texts: string[]): Promise<Paste> {
  const named = texts.map((text, at) => ({ name: `paste-${at}`, chunks: Readable.from([Buffer.from(text)]) }))
  return importPaste(named, UNHURRIED)
}
