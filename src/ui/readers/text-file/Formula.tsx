import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../core/model/sizes'
import { chooseSplitSize, type SplitChoice } from '../../../core/readers/text-file/split-size'
import type { TextFileReasons } from '../../../core/readers/text-file/text-file'
import type { Overview } from '../../../worker/queries/plan'
import { Term } from '../../terms/Term'
import { GLOSSARY, type TermName } from '../../terms/glossary'
import { Cutting } from '../Cutting'
import { Amount } from '../formula'
import { Bounded, type Quantity } from '../Bounded'

function Goal({ minPartitions, fileCount }: { minPartitions: number; fileCount: number }): ReactNode {
  const [count, files] = [formatCount(minPartitions), formatCount(fileCount)]
  if (minPartitions < 2) {
    return fileCount > 1 ? (
      <Trans>
        <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at the size of all{' '}
        {files} files together.
      </Trans>
    ) : (
      <Trans>
        <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at the size of the input.
      </Trans>
    )
  }
  if (minPartitions === 2) {
    return fileCount > 1 ? (
      <Trans>
        <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at half of all {files}{' '}
        files together.
      </Trans>
    ) : (
      <Trans>
        <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at half of the input.
      </Trans>
    )
  }
  return fileCount > 1 ? (
    <Trans>
      <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at 1/{count} of all {files}{' '}
      files together.
    </Trans>
  ) : (
    <Trans>
      <Term name="minPartitions" /> is {count}, so each <Term name="split">split</Term> aims at 1/{count} of the input.
    </Trans>
  )
}

function Verdict({ decidedBy }: Pick<SplitChoice, 'decidedBy'>): ReactNode {
  switch (decidedBy) {
    case 'blockSize':
      return (
        <Trans>
          A <Term name="block">block</Term> is smaller than that, so <b>the block size decides</b>.
        </Trans>
      )
    case 'goalSize':
      return (
        <Trans>
          That is no more than a <Term name="block">block</Term>, so <b>the goal decides</b>.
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

export function TextFileFormula({ overview }: { overview: Overview<TextFileReasons> }): ReactNode {
  const { reasons, focus, fileCount } = overview
  if (!focus?.splittable) return <Cutting overview={overview} />
  const { totalSize, minPartitions, goalSize, minSize } = reasons
  const { blockSize } = focus
  const { splitSize, decidedBy } = chooseSplitSize(goalSize, minSize, blockSize)
  const term = (name: TermName, bytes: number): Quantity => ({
    name,
    meaning: GLOSSARY[name](),
    bytes,
    decides: decidedBy === name,
  })

  return (
    <>
      <p>
        <Goal minPartitions={minPartitions} fileCount={fileCount} />
      </p>
      <div className="formula">
        <div>
          <Term name="goalSize" bytes={goalSize} /> = <Amount bytes={totalSize} /> / {formatCount(minPartitions || 1)} =
          {'\u00a0'}
          <Amount bytes={goalSize} />
        </div>
      </div>
      <p>
        <Verdict decidedBy={decidedBy} />
      </p>
      <Bounded
        result={term('splitSize', splitSize)}
        outer="max"
        terms={[term('minSize', minSize), term('goalSize', goalSize), term('blockSize', blockSize)]}
      />
      <Cutting overview={overview} />
    </>
  )
}
