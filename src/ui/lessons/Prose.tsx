import type { ReactNode } from 'react'
import type { TermName } from '../terms/glossary'
import { Term } from '../terms/Term'

/** A lesson's text, with `code` in backticks and terms as `[blocks](block)`. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/(`[^`]*`|\[[^\]]*\]\(\w+\))/).map((piece, index) => {
    // What the pattern matched has the odd indexes.
    if (index % 2 === 0) return piece
    const inner = piece.slice(1, -1)
    if (piece.startsWith('`')) return <code key={index}>{inner}</code>
    const [shown, name] = inner.split('](')
    return (
      <Term key={index} name={name as TermName}>
        {shown}
      </Term>
    )
  })
}
