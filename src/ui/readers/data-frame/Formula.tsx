import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Setup } from '../../../core/model/scenario'
import { flagOf } from '../../../core/model/settings/read-options'
import { formatCount } from '../../../core/model/sizes'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import { optionsOf } from '../../../core/readers/data-frame/options/table'
import type { Overview } from '../../../worker/queries/plan'
import { Term } from '../../terms/Term'
import { Amount, Unsplittable } from '../formula'
import { Bounded, type Quantity } from '../Bounded'
import { asCode } from '../../../wording/as-code'
import { allPrunedText } from '../pruning'

function Pieces({ reasons: { pieceCount, fullCount, oversizedCount } }: { reasons: DataFrameReasons }): ReactNode {
  const shortCount = pieceCount - fullCount - oversizedCount
  return (
    <>
      {oversizedCount > 0 && (
        <div>{plural(oversizedCount, { one: '# oversized piece', other: '# oversized pieces' })}</div>
      )}
      {fullCount > 0 && <div>{plural(fullCount, { one: '# full piece', other: '# full pieces' })}</div>}
      {shortCount > 0 && <div>{plural(shortCount, { one: '# short piece', other: '# short pieces' })}</div>}
    </>
  )
}

function PackedInto({ count, isFinal }: { count: number; isFinal?: boolean }): ReactNode {
  return (
    <div>
      {isFinal ? (
        <Trans>
          packed into{' '}
          <b>
            <Plural value={count} one="# partition" other="# partitions" />
          </b>
        </Trans>
      ) : (
        <Plural value={count} one="packed into # partition" other="packed into # partitions" />
      )}
    </div>
  )
}

function cutSentence(setup: Setup): string {
  const option = ['wholetext', 'multiLine'].find(
    (name) => optionsOf(setup.read).modelled.includes(name) && flagOf(setup, name),
  )
  return option
    ? t`With ${option}, no file is cut. Whole files are packed up to that size, longest first.`
    : t`Files are cut at that size where they can be, and the pieces are packed up to it, longest first.`
}

function Packing({
  overview: { reasons, partitionCount, setup },
}: {
  overview: Overview<DataFrameReasons>
}): ReactNode {
  const { pieceCount, repacked, totalSize, openCost } = reasons
  const maxPartitionNum = formatCount(repacked?.maxPartitionNum ?? 0)
  return (
    <>
      <p>{cutSentence(setup)}</p>
      <div className="formula">
        <Pieces reasons={reasons} />
        <PackedInto count={repacked?.firstCount ?? partitionCount} isFinal={!repacked} />
      </div>
      {repacked && (
        <>
          <p>
            <Trans>
              That is more than {maxPartitionNum}, so <b>maxPartitionNum decides</b>: the same pieces are packed again,
              with more room.
            </Trans>
          </p>
          <div className="formula">
            <div>
              {t`room`} = {asCode('ceil')}((
              <Amount bytes={totalSize} /> + {formatCount(pieceCount)} × <Amount bytes={openCost} />) /{' '}
              {maxPartitionNum}) = <Amount bytes={repacked.capacity} />
            </div>
            <PackedInto count={partitionCount} isFinal />
          </div>
        </>
      )}
    </>
  )
}

/** Where bytesPerCore lies among its limits. */
function causeOf({ decidedBy, bytesPerCore, maxSplitBytes }: DataFrameReasons): string {
  if (decidedBy === 'openCostInBytes') return t`That is less than it costs to open a file.`
  if (decidedBy === 'bytesPerCore') return t`That lies between openCostInBytes and maxPartitionBytes.`
  return bytesPerCore > maxSplitBytes
    ? t`That is more than maxPartitionBytes allows.`
    : t`The cost of opening would raise that, but only as far as maxPartitionBytes allows.`
}

export function FrameFormula({ overview }: { overview: Overview<DataFrameReasons> }): ReactNode {
  const { reasons, tally } = overview
  const { totalSize, fileCount, openCost, divisor, divisorFrom, bytesPerCore, maxSplitBytes, decidedBy } = reasons
  if (fileCount === 0)
    return (
      <p>{allPrunedText(reasons) ?? t`The path holds no files with anything in them, so there is nothing to cut.`}</p>
    )
  const term = (name: DataFrameReasons['decidedBy'], bytes: number, meaning: string): Quantity => ({
    name,
    meaning,
    bytes,
    decides: name === decidedBy,
  })
  const share = term(
    'bytesPerCore',
    bytesPerCore,
    t`The input, with a cost of opening for each file, shared out evenly.`,
  )
  const setting = decidedBy === 'bytesPerCore' ? divisorFrom : decidedBy
  return (
    <>
      <p>
        {divisorFrom === 'parallelism'
          ? t`Spark adds a cost of opening to each file, and divides by the parallelism.`
          : t`Spark adds a cost of opening to each file, and divides by ${divisorFrom}.`}
      </p>
      <div className="formula">
        <div>
          <Term name={share.name} meaning={share.meaning} bytes={bytesPerCore} />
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
        {causeOf(reasons)}{' '}
        {reasons.repacked ? (
          <Trans>So {setting} sets the size of a piece.</Trans>
        ) : (
          <Trans>
            So <b>{setting} decides</b>.
          </Trans>
        )}
      </p>
      <Bounded
        result={{
          name: 'maxSplitBytes',
          meaning: t`Both the length at which files are cut and the room in a partition. Blocks play no part in it.`,
          bytes: maxSplitBytes,
        }}
        outer="min"
        terms={[
          term('maxPartitionBytes', reasons.maxPartitionBytes, t`The upper limit of maxSplitBytes.`),
          term(
            'openCostInBytes',
            openCost,
            t`What opening a file is taken to cost, in bytes that could have been read meanwhile.`,
          ),
          share,
        ]}
      />
      <Packing overview={overview} />
      <Unsplittable tally={tally} unit="piece" />
    </>
  )
}
