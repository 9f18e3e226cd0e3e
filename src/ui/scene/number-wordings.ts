import { formatCount } from '../../core/model/sizes'
import { widthOf } from './measure'
import type { Font } from './scene'

/** `details` may follow the words, as in "split 3 · 64 B". The longest comes first. */
export type NumberWordings = (number: number, roomPx: number, details?: () => string[]) => string[]

/**
 * Wordings for the cells of one lane, from "split 3" down to "3". A lane has hundreds of cells and a message is slow
 * to format, so the words are measured once, and are formatted again only for a cell that has room for them.
 */
export function numberWordings(wordsFor: (number: number) => string, font: Font): NumberWordings {
  // The singular is shorter, and so is measured apart.
  const wordsPx: Record<number, number> = {}
  return (number, roomPx, details) => {
    const [digits, sample] = [formatCount(number), number === 1 ? 1 : 2]
    wordsPx[sample] ??= widthOf(wordsFor(sample), font) - widthOf(String(sample), font)
    if (wordsPx[sample] + widthOf(digits, font) > roomPx) return [digits]
    const words = wordsFor(number)
    return [...(details?.() ?? []).map((detail) => `${words} · ${detail}`), words, digits]
  }
}
