import { t } from '@lingui/core/macro'
import type { Source } from '../../worker/queries/imports'

/** What is in the Paste box. */
export interface Pasted {
  text: string
  files: Source[]
}

export const NOTHING_PASTED: Pasted = { text: '', files: [] }

/** A text box is slow to lay out a long text, so a longer paste is treated as a file. */
const MAX_SHOWN_PASTE = 200_000

export const sourceOf = (file: File): Source => ({ name: file.name, blob: file })

export function pastedOf(clipboard: DataTransfer): Pasted {
  if (clipboard.files.length > 0) return { text: '', files: [...clipboard.files].map(sourceOf) }
  const text = clipboard.getData('text')
  if (text.length <= MAX_SHOWN_PASTE) return { text, files: [] }
  return { text: '', files: [{ name: t`Pasted text`, blob: new Blob([text]) }] }
}

export function sourcesOf({ text, files }: Pasted): Source[] {
  return text.trim() === '' ? files : [...files, { name: t`Text box`, blob: new Blob([text]) }]
}
