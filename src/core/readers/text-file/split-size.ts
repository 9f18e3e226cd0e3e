export interface SplitChoice {
  splitSize: number
  decidedBy: 'goalSize' | 'blockSize' | 'minSize'
}

/** Mirrors mapred.FileInputFormat, the older API that textFile uses: it has a goal size and no maximum. */
export function chooseSplitSize(goalSize: number, minSize: number, blockSize: number): SplitChoice {
  if (minSize > Math.min(goalSize, blockSize)) return { splitSize: minSize, decidedBy: 'minSize' }
  if (blockSize < goalSize) return { splitSize: blockSize, decidedBy: 'blockSize' }
  return { splitSize: goalSize, decidedBy: 'goalSize' }
}
