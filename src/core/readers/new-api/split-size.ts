export interface NewApiChoice {
  splitSize: number
  decidedBy: 'blockSize' | 'maxSize' | 'minSize'
}

/** Mirrors mapreduce.lib.input.FileInputFormat, which has a maximum and no goal size. */
export function chooseNewApiSplitSize(maxSize: number, minSize: number, blockSize: number): NewApiChoice {
  if (minSize > Math.min(maxSize, blockSize)) return { splitSize: minSize, decidedBy: 'minSize' }
  if (maxSize < blockSize) return { splitSize: maxSize, decidedBy: 'maxSize' }
  return { splitSize: blockSize, decidedBy: 'blockSize' }
}
