import type { ReactNode } from 'react'
import { visible } from '../shared/text'

const MAX_CHARACTERS = 300

/** A path, name or pattern within a sentence. */
export function Name({ children: text }: { children: string }): ReactNode {
  const shown = text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text
  return (
    <code className="path-name" dir="ltr">
      {visible(shown)}
    </code>
  )
}
