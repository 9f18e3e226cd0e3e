import { plural, t } from '@lingui/core/macro'
import { Fragment, type CSSProperties, type ReactNode } from 'react'
import { formatCount, formatSize } from '../../../core/model/sizes'
import { showSplit } from '../../../state/view/places'
import type { PackedPartition, PackedPiece } from '../../../worker/queries/readers'
import { cssColor, partitionColor } from '../../scene/colors'
import { visible } from '../../shared/text'
import { asCode } from '../../../wording/as-code'

export interface Scale {
  /** The bytes at which the line stands. */
  capacity: number
  openCost: number
  unit: 'piece' | 'file'
}

interface PackedRowProps {
  row: PackedPartition
  scale: Scale
  isSelected: boolean
  /** Said in place of the bar, where the row stands for many partitions. */
  folded?: string
}

/** Of the capacity. A smaller piece is under 3 px wide, and one too small for a name is under 44 px, on any screen. */
const [MIN_SHARE_DRAWN, MIN_SHARE_NAMED] = [1 / 400, 1 / 32]

const describe = ({ name, length }: PackedPiece): string => asCode(`${visible(name)} · ${formatSize(length)}`)

export function PackedRow({ row, scale, isSelected, folded }: PackedRowProps): ReactNode {
  const { partition, pieceCount, bytes, next } = row
  const { capacity, openCost, unit } = scale
  const lastSeen = row.pieces.findLastIndex(({ length }) => length + openCost >= MIN_SHARE_DRAWN * capacity)
  const pieces = row.pieces.slice(0, Math.max(1, lastSeen + 1))
  // Anything past the end of the bar is clipped, so a share need not be larger than this.
  const wide = (length: number): CSSProperties =>
    ({ '--share': Math.min(3, length / Math.max(1, capacity)) }) as CSSProperties
  const restCount = pieceCount - pieces.length
  const restBytes = pieces.reduce((rest, { length }) => rest - length, bytes)
  const [number, size, more] = [formatCount(partition), formatSize(bytes), formatCount(restCount)]
  const contents =
    unit === 'piece'
      ? plural(pieceCount, { one: `# piece · ${size}`, other: `# pieces · ${size}` })
      : plural(pieceCount, { one: `# file · ${size}`, other: `# files · ${size}` })
  return (
    <button
      type="button"
      className="packed-row"
      aria-current={isSelected}
      aria-label={folded ?? t`Partition ${number}: ${contents}`}
      style={{ '--partition': cssColor(partitionColor(partition)) } as CSSProperties}
      onClick={() => showSplit(pieces[0].split)}
    >
      <b className="packed-number">{folded ? '⋮' : partition}</b>
      <span className="packed-bar">
        {folded && <span className="muted clip">{folded}</span>}
        {!folded &&
          pieces.map((piece, nth) => (
            <Fragment key={nth}>
              <bdi className="packed-piece" style={wide(piece.length)} title={describe(piece)}>
                {piece.length >= MIN_SHARE_NAMED * capacity && <span>{describe(piece)}</span>}
              </bdi>
              {openCost > 0 && <i className="packed-cost" style={wide(openCost)} />}
            </Fragment>
          ))}
        {!folded && restCount > 0 && (
          <span className="packed-piece rest" style={wide(restBytes + restCount * openCost)}>
            <span>{t`${more} more`}</span>
          </span>
        )}
        {!folded && unit === 'piece' && next && (
          <i className="packed-next" style={wide(next.length)} title={describe(next)} />
        )}
      </span>
      <span className="packed-contents muted clip">{!folded && contents}</span>
    </button>
  )
}
