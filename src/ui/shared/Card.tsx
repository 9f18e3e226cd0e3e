import { useId, type ReactNode } from 'react'
import { useFreshness } from '../../state/queries/freshness'

interface CardProps {
  title: ReactNode
  /** A few quiet words after the title. */
  note?: ReactNode
  actions?: ReactNode
  className?: string
  children?: ReactNode
}

export function Card({ title, note, actions, className = '', children }: CardProps): ReactNode {
  const id = useId()
  return (
    <section className={`card ${className}`} aria-labelledby={id} {...useFreshness()}>
      <div className="card-head">
        <h2 id={id}>{title}</h2>
        {note && <span className="muted small clip">{note}</span>}
        {actions && <div className="card-actions row">{actions}</div>}
      </div>
      {children}
    </section>
  )
}
