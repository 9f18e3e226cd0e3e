import { t } from '@lingui/core/macro'
import type { Refusal, Refusals } from '../core/model/errors'
import { failureOf, type Failure } from '../core/model/failure'
import { FORMATS_SENTENCES } from './refusals/formats'
import { MODEL_SENTENCES } from './refusals/model'
import { OUTPUT_SENTENCES } from './refusals/output'
import type { Sentences } from './refusals/sentences'
import { STORES_SENTENCES } from './refusals/stores'

/** For what the page's own boxes and buttons refuse, and what a row of the table can hold. */
const FIRST_SENTENCES = { ...MODEL_SENTENCES, ...FORMATS_SENTENCES, ...STORES_SENTENCES, ...OUTPUT_SENTENCES }
export type FirstCode = keyof typeof FIRST_SENTENCES

let sentences: Partial<Sentences<Refusals>> = FIRST_SENTENCES

/** Fetches the other sentences. A refused question and every part that loads later wait for this. It never rejects. */
export async function loadRefusals(): Promise<void> {
  if (sentences !== FIRST_SENTENCES) return
  const later = await import('./later-refusals').catch(() => undefined)
  if (later) sentences = { ...FIRST_SENTENCES, ...later.LATER_SENTENCES }
}

export function refusalText({ code, values }: Refusal): string {
  return (sentences[code] as ((values: unknown) => string) | undefined)?.(values) ?? loadFailedText()
}

export const loadFailedText = (): string => t`A part of Splitscope could not be loaded.`

/** Spark's messages stay as Spark words them. */
export function failureText(failure: Failure): string {
  if (failure.kind === 'fault' && failure.code === 'loadFailed') return loadFailedText()
  return failure.kind === 'input' ? refusalText(failure.refusal) : failure.message
}

export const errorText = (error: unknown): string => failureText(failureOf(error))
