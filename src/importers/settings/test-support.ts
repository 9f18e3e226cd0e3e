import { pasteOf } from '../test-support'
import type { ImportedSettings } from './keep-modelled'

export const settingsOf = async (...texts: string[]): Promise<ImportedSettings> => (await pasteOf(...texts)).settings!

/** All that a paste gives to the preview, or its refusal. */
export const everythingSaidOf = (...texts: string[]): Promise<string> =>
  pasteOf(...texts).then(JSON.stringify, (error) => JSON.stringify([error.message, error.refusal]))
