import type { ReactNode } from 'react'
import { formatCount, plural } from '../../../core/model/sizes'
import { chooseSplitSize, type SplitChoice, type TextFileReasons } from '../../../core/readers/text-file/text-file'
import type { Overview } from '../../../worker/queries/plan'
import { Term } from '../../terms/Term'
import { GLOSSARY, type TermName } from '../../terms/glossary'
import { Amount, Cutting } from '../formula'
import { Bounded, type Quantity } from '../Bounded'

const VERDICTS: Record<SplitChoice['decidedBy'], ReactNode> = {
  blockSize: (
    <>
      A <Term name="block" /> is smaller than that, so <b>the block size decides</b>.
    </>
  ),
  goalSize: (
    <>
      That is no more than a <Term name="block" />, so <b>the goal decides</b>.
    </>
  ),
  minSize: (
    <>
      A split may not be smaller than minSize, so <b>minSize decides</b>.
    </>
  ),
}

export function TextFileFormula({ overview }: { overview: Overview<TextFileReasons> }): ReactNode {
  const { reasons, focus, fileCount } = overview
  if (!focus) return <p>The path holds no files, so there is nothing to split.</p>
  if (!focus.splittable) return <Cutting overview={overview} />
  const { totalSize, minPartitions, goalSize, minSize } = reasons
  const { blockSize } = focus
  const { splitSize, decidedBy } = chooseSplitSize(goalSize, minSize, blockSize)
  const term = (name: TermName, bytes: number): Quantity => ({
    name,
    meaning: GLOSSARY[name](),
    bytes,
    decides: decidedBy === name,
  })
  const input = fileCount > 1 ? `all ${plural(fileCount, 'file')} together` : 'the input'

  return (
    <>
      <p>
        <Term name="minPartitions" /> is {formatCount(minPartitions)}, so each <Term name="split" /> aims at{' '}
        {minPartitions > 1
          ? `${minPartitions === 2 ? 'half' : `1/${formatCount(minPartitions)}`} of ${input}`
          : `the size of ${input}`}
        .
      </p>
      <div className="formula">
        <div>
          <Term name="goalSize" bytes={goalSize} /> = <Amount bytes={totalSize} /> / {formatCount(minPartitions || 1)}{' '}
          =&nbsp;
          <Amount bytes={goalSize} />
        </div>
      </div>
      <p>{VERDICTS[decidedBy]}</p>
      <Bounded
        result={term('splitSize', splitSize)}
        outer="max"
        terms={[term('minSize', minSize), term('goalSize', goalSize), term('blockSize', blockSize)]}
      />
      <Cutting overview={overview} />
    </>
  )
}
