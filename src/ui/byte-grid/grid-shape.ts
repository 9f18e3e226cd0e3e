import { formatCount } from '../../core/model/sizes'

/** How the room is shared among a row's columns. */
export interface GridShape {
  asHex: boolean
  /** The maximum number of bytes in a row. */
  width: number
  offsetPx: number
  ownerPx: number
  /** Hex keeps its text beside it only where there is room. */
  hasText: boolean
  hasNotes: boolean
}

export const ROW_PX = 22
export const TEXT_CELL_PX = 9
export const HEX_CELL_PX = 20
const MIN_BYTES = 4
const DIGIT_PX = 7
const NOTES_PX = 132
const NOTES_FROM_PX = 600
/** The gaps between the columns. */
const SPARE_PX = 24

export function gridShape(widthPx: number, fileSize: number, partitionCount: number, asHex: boolean): GridShape {
  const offsetPx = Math.max(4, formatCount(fileSize).length) * DIGIT_PX
  const ownerPx = Math.max(5, String(partitionCount).length + 3) * DIGIT_PX
  const roomPx = widthPx - offsetPx - ownerPx - SPARE_PX
  if (!asHex) {
    const hasNotes = widthPx >= NOTES_FROM_PX
    const width = Math.max(MIN_BYTES, Math.floor((roomPx - (hasNotes ? NOTES_PX : 0)) / TEXT_CELL_PX))
    return { asHex, width, offsetPx, ownerPx, hasText: true, hasNotes }
  }
  const hasText = roomPx >= 2 * MIN_BYTES * (HEX_CELL_PX + TEXT_CELL_PX)
  const bytePx = HEX_CELL_PX + (hasText ? TEXT_CELL_PX : 0)
  const width = 2 ** Math.floor(Math.log2(Math.max(MIN_BYTES, roomPx / bytePx)))
  return { asHex, width, offsetPx, ownerPx, hasText, hasNotes: roomPx - width * bytePx >= NOTES_PX / 2 }
}
