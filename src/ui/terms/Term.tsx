import { useId, useState, type CSSProperties, type ReactNode, type SyntheticEvent } from 'react'
import { useView } from '../../state/view/view'
import { screenBoxOf } from '../scene/pointer'
import { GLOSSARY, type TermName } from './glossary'
import './terms.css'

type TermProps = ({ name: TermName; meaning?: undefined } | { name: string; meaning: string }) & {
  /** Its value, to light up on the map as a span of that many bytes. */
  bytes?: number
  children?: ReactNode
}

const TIP_WIDTH_PX = 260
const TIP_ROOM_PX = 130

export function Term({ name, meaning, bytes, children }: TermProps): ReactNode {
  const id = useId()
  const [place, setPlace] = useState<CSSProperties>()

  function open({ currentTarget }: SyntheticEvent): void {
    const { left, top, bottom } = screenBoxOf(currentTarget)
    const side = bottom + TIP_ROOM_PX < innerHeight ? { top: bottom + 4 } : { bottom: innerHeight - top + 4 }
    setPlace({ left: Math.max(8, Math.min(left, innerWidth - TIP_WIDTH_PX - 8)), ...side })
    if (bytes !== undefined) useView.setState({ highlight: { label: name, bytes } })
  }

  function close(): void {
    setPlace(undefined)
    if (bytes !== undefined) useView.setState({ highlight: undefined })
  }

  return (
    <span
      className="term"
      tabIndex={0}
      aria-describedby={place && id}
      onMouseEnter={open}
      onFocus={open}
      onMouseLeave={close}
      onBlur={close}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      {children ?? name}
      {place && (
        <span id={id} role="tooltip" className="term-tip" style={place}>
          {meaning ?? GLOSSARY[name as TermName]()}
        </span>
      )}
    </span>
  )
}
