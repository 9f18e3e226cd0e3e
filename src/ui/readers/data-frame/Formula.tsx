import type { ReactNode } from 'react'
import { formatCount, plural } from '../../../core/model/sizes'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import type { Overview } from '../../../worker/queries/plan'
import { Term } from '../../terms/Term'
import { Amount, Unsplittable } from '../formula'
import { Bounded } from '../Bounded'

const MEANINGS = {
  maxPartitionBytes: 'The most that maxSplitBytes may be.',
  openCostInBytes: 'What opening a file is taken to cost, in bytes that could have been read meanwhile.',
  bytesPerCore: 'The input, with a cost of opening for each file, shared out evenly.',
  maxSplitBytes: 'Both the length at which files are cut and the room in a partition. Blocks play no part in it.',
}

const VERDICTS: Record<DataFrameReasons['decidedBy'], string> = {
  maxPartitionBytes: 'That is above the cap',
  openCostInBytes: 'That is less than it costs to open a file',
  bytesPerCore: 'That lies between the two limits',
}

function Packing({ reasons, partitionCount }: { reasons: DataFrameReasons; partitionCount: number }): ReactNode {
  const { pieceCount, fullCount, oversizedCount, repacked, totalSize, openCost } = reasons
  const kinds = [
    [oversizedCount, 'overlong piece'],
    [fullCount, 'full piece'],
    [pieceCount - fullCount - oversizedCount, 'short piece'],
  ] as const
  const firstCount = plural(repacked?.firstCount ?? partitionCount, 'partition')
  return (
    <>
      <p>Files are cut at that size where they can be, and the pieces are packed up to it, longest first.</p>
      <div className="formula">
        {kinds.map(([count, kind]) => count > 0 && <div key={kind}>{plural(count, kind)}</div>)}
        <div>packed into {repacked ? firstCount : <b>{firstCount}</b>}</div>
      </div>
      {repacked && (
        <>
          <p>
            That is more than {formatCount(repacked.maxPartitionNum)}, so <b>maxPartitionNum decides</b>: the same
            pieces are packed again, with more room.
          </p>
          <div className="formula">
            <div>
              room = ceil((
              <Amount bytes={totalSize} /> + {formatCount(pieceCount)} × <Amount bytes={openCost} />) /{' '}
              {formatCount(repacked.maxPartitionNum)}) = <Amount bytes={repacked.capacity} />
            </div>
            <div>
              packed into <b>{plural(partitionCount, 'partition')}</b>
            </div>
          </div>
        </>
      )}
    </>
  )
}

export function FrameFormula({
  overview: { reasons, partitionCount, tally },
}: {
  overview: Overview<DataFrameReasons>
}): ReactNode {
  if (reasons.fileCount === 0) {
    return <p>The path holds no files with anything in them, so there is nothing to cut.</p>
  }
  const { totalSize, fileCount, openCost, divisor, divisorFrom, bytesPerCore, maxSplitBytes, decidedBy } = reasons
  const sizes = { maxPartitionBytes: reasons.maxPartitionBytes, openCostInBytes: openCost, bytesPerCore }
  const [most, least, share] = (['maxPartitionBytes', 'openCostInBytes', 'bytesPerCore'] as const).map((name) => ({
    name,
    meaning: MEANINGS[name],
    bytes: sizes[name],
    decides: name === decidedBy,
  }))
  const decider = decidedBy === 'bytesPerCore' ? divisorFrom : decidedBy
  return (
    <>
      <p>
        Spark adds a cost of opening to each file, and divides by {divisorFrom === 'parallelism' && 'the '}
        {divisorFrom}.
      </p>
      <div className="formula">
        <div>
          <Term name="bytesPerCore" meaning={MEANINGS.bytesPerCore} bytes={bytesPerCore} />
        </div>
        <div>
          = (<Amount bytes={totalSize} /> + {formatCount(fileCount)} × <Amount bytes={openCost} />) /{' '}
          {formatCount(divisor)}
        </div>
        <div>
          = <Amount bytes={bytesPerCore} />
        </div>
      </div>
      <p>
        {decidedBy === 'maxPartitionBytes' && bytesPerCore <= maxSplitBytes
          ? 'The cost of opening would raise that, but only as far as the cap'
          : VERDICTS[decidedBy]}
        , so {reasons.repacked ? `${decider} sets the size of a piece` : <b>{decider} decides</b>}.
      </p>
      <Bounded
        result={{ name: 'maxSplitBytes', meaning: MEANINGS.maxSplitBytes, bytes: maxSplitBytes }}
        outer="min"
        terms={[most, least, share]}
      />
      <Packing reasons={reasons} partitionCount={partitionCount} />
      <Unsplittable tally={tally} unit="piece" />
    </>
  )
}
