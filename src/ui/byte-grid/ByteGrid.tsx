import { t } from '@lingui/core/macro'
import type { CSSProperties, ReactNode } from 'react'
import { ByteRow, fateName, type Paint, type RowProps } from './ByteRow'
import './byte-grid.css'
import { ROW_PX } from './grid-shape'

export function ByteGrid(props: RowProps): ReactNode {
  const { page, shape } = props
  const sizes = { '--offset': `${shape.offsetPx}px`, '--owner': `${shape.ownerPx}px`, '--row': `${ROW_PX}px` }
  return (
    <div className="byte-grid" style={sizes as CSSProperties}>
      <div className="byte-row byte-head" aria-hidden>
        <span className="byte-offset">{t`byte`}</span>
        <span>{t`partition`}</span>
      </div>
      {page.rows.slice(1).map((end, nth) => (
        <ByteRow key={nth} {...props} row={{ start: page.rows[nth], end }} />
      ))}
    </div>
  )
}

/** Explains the edges, and the other marks that are in view. */
export function Legend({ paints, hasDamage }: { paints: Paint[]; hasDamage?: boolean }): ReactNode {
  const fates = [...new Set(paints.map(({ fate }) => fate))].filter(fateName)
  return (
    <ul className="byte-legend row small muted" aria-label={t`Legend`}>
      <li>
        <i className="byte-edge split" /> {t`split edge`}
      </li>
      <li>
        <i className="byte-edge block" /> {t`block edge`}
      </li>
      {fates.map((fate) => (
        <li key={fate}>
          <i className={`byte-paint ${fate}`} /> {fateName(fate)}
        </li>
      ))}
      {hasDamage && (
        <li>
          <i className="byte-damage" /> {t`damaged record`}
        </li>
      )}
    </ul>
  )
}
