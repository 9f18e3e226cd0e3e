import { sourceOf } from '../../core/formats/file-access'
import { PREVIEW_BYTES, previewText } from '../../core/formats/file-records'
import type { Span } from '../../core/model/bytes/source'
import type { InputFile } from '../../core/splits/input'

/** The opening of a range of an uncompressed file, as text. */
export async function excerptOf(file: InputFile, { start, end }: Span): Promise<string> {
  return previewText(await sourceOf(file).read(start, Math.min(end, start + PREVIEW_BYTES)), end - start)
}
