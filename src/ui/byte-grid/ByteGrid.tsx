import type { CSSProperties, ReactNode } from 'react'
import { ByteRow, FATES, type Paint, type RowProps } from './ByteRow'
import './byte-grid.css'
import { ROW_PX } from './grid-shape'

export function ByteGrid(props: RowProps): ReactNode {
  const { page, shape } = props
  const sizes = { '--offset': `${shape.offsetPx}px`, '--owner': `${shape.ownerPx}px`, '--row': `${ROW_PX}px` }
  return (
    <div className="byte-grid" style={sizes as CSSProperties}>
      <div className="byte-row byte-head" aria-hidden>
        <span className="byte-offset">byte</span>
        <span>partition</span>
      </div>
      {page.rows.slice(1).map((end, nth) => (
        <ByteRow key={nth} {...props} row={{ start: page.rows[nth], end }} />
      ))}
    </div>
  )
}

/** The edges, and those other marks that are in view. */
export function Legend({ paints, hasHarms }: { paints: Paint[]; hasHarms?: boolean }): ReactNode {
  const fates = [...new Set(paints.map(({ fate }) => fate))].filter((fate) => FATES[fate])
  return (
    <ul className="byte-legend row small muted" aria-label="Legend">
      {(['split', 'block'] as const).map((kind) => (
        <li key={kind}>
          <i className={`byte-edge ${kind}`} /> {kind} edge
        </li>
      ))}
      {fates.map((fate) => (
        <li key={fate}>
          <i className={`byte-paint ${fate}`} /> {FATES[fate]}
        </li>
      ))}
      {hasHarms && (
        <li>
          <i className="byte-harm" /> damaged record
        </li>
      )}
    </ul>
  )
}
