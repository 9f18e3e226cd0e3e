/** So few bytes are read sooner than a finding could blink, so their findings need not wait for a slider to rest. */
const TINY_BYTES = 2 ** 16

export const isTiny = (totalSize: number): boolean => totalSize <= TINY_BYTES

/** A compressed file can expand to any size. */
export const hasTinyContent = (totalSize: number, compressedFileCount: number): boolean =>
  isTiny(totalSize) && compressedFileCount === 0
