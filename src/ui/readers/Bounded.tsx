import type { ReactNode } from 'react'
import { Term } from '../terms/Term'
import { Amount, Wins } from './formula'
import './bounded.css'

export interface Quantity {
  name: string
  meaning: string
  bytes: number
  decides?: boolean
  /** In place of the amount, such as ∞. */
  shown?: string
}

interface BoundedProps {
  result: Quantity
  /** The inner function is the other one. */
  outer: 'min' | 'max'
  terms: [Quantity, Quantity, Quantity]
}

const named = ({ name, meaning, bytes, decides = false, shown }: Quantity): ReactNode => (
  <Wins when={decides}>
    <Term name={name} meaning={meaning} bytes={shown ? undefined : bytes} />
  </Wins>
)

const valued = ({ bytes, decides = false, shown }: Quantity): ReactNode => (
  <Wins when={decides}>{shown ?? <Amount bytes={bytes} />}</Wins>
)

/** A size held between two others, as in max(a, min(b, c)): in words, in numbers, and worked out. */
export function Bounded({ result, outer, terms: [first, second, third] }: BoundedProps): ReactNode {
  const inner = outer === 'min' ? 'max' : 'min'
  return (
    <div className="formula">
      <div>{named(result)}</div>
      {[named, valued].map((show, line) => (
        <div key={line}>
          = {outer}({show(first)},{' '}
          <span className="inner-call">
            {inner}({show(second)}, {show(third)}))
          </span>
        </div>
      ))}
      <div>
        = <b>{valued(result)}</b>
      </div>
    </div>
  )
}
