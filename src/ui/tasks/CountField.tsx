import type { ReactNode } from 'react'
import { formatCount, parseCount } from '../../core/model/sizes'
import { ValueBox } from '../shared/ValueBox'

interface CountFieldProps {
  label: string
  value: number
  max?: number
  onValue(value: number): void
}

export function CountField({ label, value, max, onValue }: CountFieldProps): ReactNode {
  return (
    <label className="field cluster-field">
      <span className="small muted">{label}</span>
      <ValueBox
        aria-label={label}
        inputMode="numeric"
        shown={formatCount(value)}
        parse={(text) => parseCount(text, 1, max)}
        onValue={onValue}
      />
    </label>
  )
}
