import { useState, type ReactNode } from 'react'
import { createOutdated, OutdatedContext } from '../../state/queries/freshness'

/** A part of the screen whose cards and findings are dimmed together, while a query inside it is overdue. */
export function Answers({ children }: { children: ReactNode }): ReactNode {
  const [outdated] = useState(createOutdated)
  return <OutdatedContext value={outdated}>{children}</OutdatedContext>
}
