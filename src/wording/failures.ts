import { t } from '@lingui/core/macro'
import type { Refusal, Refusals } from '../core/model/errors'
import { failureOf, type Failure } from '../core/model/failure'
import { CLI_SENTENCES } from './refusals/cli'
import { FILTER_SENTENCES } from './refusals/filters'
import { FORMATS_SENTENCES } from './refusals/formats'
import { FS_SENTENCES } from './refusals/fs'
import { IMPORTERS_SENTENCES, inFileText } from './refusals/importers'
import { MODEL_SENTENCES } from './refusals/model'
import { OUTPUT_SENTENCES } from './refusals/output'
import { READERS_SENTENCES } from './refusals/readers'
import { SETTINGS_SENTENCES } from './refusals/settings'
import { SHARE_SENTENCES } from './refusals/share'
import { STORES_SENTENCES } from './refusals/stores'
import { FILES_SENTENCES } from './refusals/files'
import type { Sentences } from './refusals/sentences'

const SENTENCES: Sentences<Refusals> = {
  ...MODEL_SENTENCES,
  ...FS_SENTENCES,
  ...FORMATS_SENTENCES,
  ...READERS_SENTENCES,
  ...FILTER_SENTENCES,
  ...OUTPUT_SENTENCES,
  ...STORES_SENTENCES,
  ...IMPORTERS_SENTENCES,
  ...SETTINGS_SENTENCES,
  ...SHARE_SENTENCES,
  ...FILES_SENTENCES,
  ...CLI_SENTENCES,
  inPastedFile: ({ name, refusal }) => inFileText(name, refusalText(refusal)),
}

export function refusalText({ code, values }: Refusal): string {
  return (SENTENCES[code] as (values: unknown) => string)(values)
}

export const loadFailedText = (): string => t`A part of Splitscope could not be loaded.`

/** Spark's messages stay as Spark words them. */
export function failureText(failure: Failure): string {
  if (failure.kind === 'fault' && failure.code === 'loadFailed') return loadFailedText()
  return failure.kind === 'input' ? refusalText(failure.refusal) : failure.message
}

export const errorText = (error: unknown): string => failureText(failureOf(error))
