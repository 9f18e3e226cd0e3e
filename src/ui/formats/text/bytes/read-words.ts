import { t } from '@lingui/core/macro'
import { escapeText } from '../../../../core/model/escapes'
import { formatCount, formatSize } from '../../../../core/model/sizes'
import { asCode } from '../../../../wording/as-code'
import type { Shown } from '../../../../worker/bytes/shown'

export function openWords({ file: { codec }, split }: Shown): string {
  const start = formatCount(split!.start)
  return codec ? t`opens the file through the ${codec} codec` : t`opens the file at byte ${start}`
}

function openAndDiscardWords({ file: { codec }, split }: Shown, lineEnd: string): string {
  const start = formatCount(split!.start)
  return codec
    ? t`opens the file through the ${codec} codec, and discards up to the first line end (${lineEnd})`
    : t`opens the file at byte ${start}, and discards up to the first line end (${lineEnd})`
}

export function lineReadWords(shown: Shown): { open: string; next: string } {
  const lineEnd = shown.delimiter === undefined ? asCode('LF, CR, CRLF') : `"${escapeText(shown.delimiter)}"`
  const bufferSize = formatSize(shown.bufferSize)
  return {
    open: shown.split!.start > 0 ? openAndDiscardWords(shown, lineEnd) : openWords(shown),
    next: t`gives each line up to its line end (${lineEnd}), reading the file ${bufferSize} at a time`,
  }
}
