import { cssFont, type Font } from './scene'

const context = document.createElement('canvas').getContext('2d')!
const widths = new Map<string, Map<string, number>>()
document.fonts.addEventListener('loadingdone', () => widths.clear())

/** Adds up the widths of single characters, each measured once: a slider step labels hundreds of cells. */
function measurer(font: Font): (character: string) => number {
  const name = cssFont(font)
  const known = widths.get(name) ?? widths.set(name, new Map()).get(name)!
  return (character) => {
    if (!known.has(character)) {
      context.font = name
      known.set(character, context.measureText(character).width)
    }
    return known.get(character)!
  }
}

export function widthOf(text: string, font: Font): number {
  const measure = measurer(font)
  let widthPx = 0
  for (const character of text) widthPx += measure(character)
  return widthPx
}

/** The first of the wordings that fits. */
export function firstFitting(wordings: string[], roomPx: number, font: Font): string | undefined {
  return wordings.find((wording) => widthOf(wording, font) <= roomPx)
}

/** As much of the text as fits, closed with an ellipsis; nothing where that would be too little to read. */
export function truncated(text: string, roomPx: number, font: Font): string {
  if (widthOf(text, font) <= roomPx) return text
  const measure = measurer(font)
  let [shown, leftPx] = ['', roomPx - measure('…')]
  for (const character of text) {
    if ((leftPx -= measure(character)) < 0) break
    shown += character
  }
  return shown.length > 1 ? `${shown}…` : ''
}
