import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { MAX_LONG } from '../../../core/model/settings/parsers'
import { chooseNewApiSplitSize, type NewApiChoice } from '../../../core/readers/new-api/split-size'
import type { NewApiReasons } from '../../../core/readers/new-api/new-api'
import type { Overview } from '../../../worker/queries/plan'
import { GLOSSARY } from '../../terms/glossary'
import { Bounded, type Quantity } from '../Bounded'
import { Cutting } from '../Cutting'

function Verdict({ decidedBy }: Pick<NewApiChoice, 'decidedBy'>): ReactNode {
  switch (decidedBy) {
    case 'blockSize':
      return (
        <Trans>
          A block lies between minSize and maxSize, so <b>the block size decides</b>.
        </Trans>
      )
    case 'maxSize':
      return (
        <Trans>
          maxSize is less than a block, so <b>maxSize decides</b>.
        </Trans>
      )
    case 'minSize':
      return (
        <Trans>
          A split may not be smaller than minSize, so <b>minSize decides</b>.
        </Trans>
      )
  }
}

export function NewApiFormula({ overview }: { overview: Overview<NewApiReasons> }): ReactNode {
  const { reasons, focus } = overview
  if (!focus?.splittable) return <Cutting overview={overview} />
  const { minSize, maxSize } = reasons
  const { splitSize, decidedBy } = chooseNewApiSplitSize(maxSize, minSize, focus.blockSize)
  const term = (name: NewApiChoice['decidedBy'], bytes: number, meaning: string): Quantity => ({
    name,
    meaning,
    bytes,
    decides: name === decidedBy,
    shown: bytes >= MAX_LONG ? '∞' : undefined,
  })
  return (
    <>
      <p>
        <Trans>Hadoop’s newer API has no goal size: neither minPartitions nor the cores play a part.</Trans>
      </p>
      <p>
        <Verdict decidedBy={decidedBy} />
      </p>
      <Bounded
        result={{ name: 'splitSize', meaning: GLOSSARY.splitSize(), bytes: splitSize }}
        outer="max"
        terms={[
          term('minSize', minSize, t`The smallest split size allowed. It overrules both maxSize and blockSize.`),
          term('maxSize', maxSize, t`The largest split size allowed. If it is not set, there is no such limit.`),
          term('blockSize', focus.blockSize, GLOSSARY.blockSize()),
        ]}
      />
      <Cutting overview={overview} />
    </>
  )
}
