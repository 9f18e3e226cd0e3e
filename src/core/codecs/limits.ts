/** docs/compression.md lists these. */
export const CODEC_LIMITS = {
  bufferSize: { name: 'codecBuffer', max: 64 * 2 ** 20 },
  /** No compressor writes a block of more than about 1 MB. */
  bzip2Block: { name: 'bzip2Block', max: 16 * 2 ** 20 },
} as const
