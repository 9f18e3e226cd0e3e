import type { ReactNode } from 'react'
import { MAX_LONG } from '../../../core/model/settings/parsers'
import { formatSize } from '../../../core/model/sizes'
import { chooseNewApiSplitSize, type NewApiChoice, type NewApiReasons } from '../../../core/readers/new-api/new-api'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'
import { GLOSSARY } from '../../terms/glossary'
import { Cutting } from '../formula'
import { Bounded } from '../Bounded'

const MEANINGS = {
  minSize: 'The least that a split size may be. It overrules both maxSize and blockSize.',
  maxSize: 'The most that a split size may be. Unset, there is no such limit.',
  blockSize: GLOSSARY.blockSize(),
}

const VERDICTS: Record<NewApiChoice['decidedBy'], [cause: string, verdict: string]> = {
  blockSize: ['A block lies between minSize and maxSize', 'the block size decides'],
  maxSize: ['maxSize is less than a block', 'maxSize decides'],
  minSize: ['A split may not be smaller than minSize', 'minSize decides'],
}

export function NewApiFormula({ overview }: { overview: Overview<NewApiReasons> }): ReactNode {
  const { reasons, focus } = overview
  if (!focus) return <p>The path holds no files, so there is nothing to split.</p>
  if (!focus.splittable) return <Cutting overview={overview} />
  const sizes = { minSize: reasons.minSize, maxSize: reasons.maxSize, blockSize: focus.blockSize }
  const { splitSize, decidedBy } = chooseNewApiSplitSize(sizes.maxSize, sizes.minSize, sizes.blockSize)
  const [minSize, maxSize, blockSize] = (['minSize', 'maxSize', 'blockSize'] as const).map((name) => ({
    name,
    meaning: MEANINGS[name],
    bytes: sizes[name],
    decides: name === decidedBy,
    shown: sizes[name] >= MAX_LONG ? '∞' : undefined,
  }))
  const [cause, verdict] = VERDICTS[decidedBy]
  return (
    <>
      <p>Hadoop’s newer API has no goal: neither minPartitions nor the cores play a part.</p>
      <p>
        {cause}, so <b>{verdict}</b>.
      </p>
      <Bounded
        result={{ name: 'splitSize', meaning: GLOSSARY.splitSize(), bytes: splitSize }}
        outer="max"
        terms={[minSize, maxSize, blockSize]}
      />
      <Cutting overview={overview} />
    </>
  )
}

export function NewApiFindings({ overview: { reasons, focus } }: { overview: Overview<NewApiReasons> }): ReactNode {
  if (reasons.maxSize >= MAX_LONG || !focus?.splittable) return null
  if (reasons.minSize > reasons.maxSize) {
    return (
      <Finding tone="warning" title="minSize is above maxSize.">
        Hadoop does not complain. minSize wins, and splits are larger than their maximum.
      </Finding>
    )
  }
  if (reasons.maxSize <= focus.blockSize || reasons.minSize > focus.blockSize) return null
  return (
    <Finding title="maxSize only makes splits smaller.">
      For splits larger than the {formatSize(focus.blockSize)} block, raise minSize.
    </Finding>
  )
}
