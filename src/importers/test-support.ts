import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { UNHURRIED } from '../core/model/job'
import type { Imported } from './format'
import { importText } from './import-text'

export const SAMPLES = new URL('../../e2e/listings/', import.meta.url)

export function sample(name: string): string {
  return readFileSync(new URL(name, SAMPLES), 'utf8')
}

export function importOf(...lines: string[]): Promise<Imported> {
  return importText(Readable.from([Buffer.from(lines.join('\n'))]), UNHURRIED)
}
