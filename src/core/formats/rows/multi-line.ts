// CSV and JSON under multiLine: no file is cut, and the format's own parser finds the records.
import type { FileAccess } from '../file-access'
import type { KeyedUnit } from '../file-records'
import type { Format, TextRecords } from '../format'
import { TEXT_MAX_BYTES_PER_PX, openText, readTextAhead, type TextFormat } from '../text/open-text'

export function multiLineFormat(
  rule: object,
  access: FileAccess,
  text: TextRecords,
): Format<KeyedUnit, never> & TextFormat {
  const format: ReturnType<typeof multiLineFormat> = {
    name: 'multiLine',
    id: JSON.stringify(['multiLine', rule, access]),
    access,
    isSplittable: false,
    maxBytesPerPx: TEXT_MAX_BYTES_PER_PX,
    text,
    open: (file) => openText(file, format),
    readAhead: readTextAhead,
    isExact: () => false,
  }
  return format
}
