/** The largest power of two that is no more than a size. A split of that size then holds the deciding byte of a group. */
export const roundGroupSize = (bytes: number): number => 2 ** Math.floor(Math.log2(Math.max(1, bytes)))
