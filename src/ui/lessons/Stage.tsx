import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'

export const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true })

export const gradeOf = (isRight: boolean, answer: string): string =>
  isRight ? t`You predicted it.` : t`Not quite: the answer is “${answer}”.`

export function Stage({
  name,
  isCurrent,
  children,
}: {
  name: string
  isCurrent: boolean
  children: ReactNode
}): ReactNode {
  return (
    <li className="stack" aria-current={isCurrent}>
      <h3 className="eyebrow">{name}</h3>
      {children}
    </li>
  )
}
