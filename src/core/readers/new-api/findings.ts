import { finding, type Finding } from '../../model/finding'
import type { Conf } from '../../model/settings/conf'
import { MAX_LONG } from '../../model/settings/parsers'
import { blockSizesOf } from '../../splits/block-size'
import { focusOf } from '../../splits/focus'
import type { Plan } from '../../splits/plan'
import type { NewApiReasons } from './new-api'

export interface NewApiFindings {
  minSizeAboveMaxSize: { minSize: number; maxSize: number }
  maxSizeAboveBlockSize: { maxSize: number; blockSize: number }
}

declare module '../../model/finding' {
  interface Findings extends NewApiFindings {}
}

export function findingsOf({ reasons, splits: { input } }: Plan<NewApiReasons>, conf: Conf): Finding[] {
  const { minSize, maxSize } = reasons
  const focus = focusOf(input)
  if (maxSize >= MAX_LONG || focus === undefined || input.unsplittable[focus]) return []
  if (minSize > maxSize) return [finding('minSizeAboveMaxSize', 'warning', { minSize, maxSize })]
  const blockSize = blockSizesOf(input, conf)(focus)
  if (maxSize <= blockSize || minSize > blockSize) return []
  return [finding('maxSizeAboveBlockSize', 'info', { maxSize, blockSize })]
}
