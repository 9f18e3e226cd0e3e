import type { ReactNode } from 'react'

interface SegmentsProps<Option extends string> {
  label: string
  options: readonly Option[]
  chosen: Option
  labels: Record<Option, string>
  onChoose(option: NoInfer<Option>): void
}

/** One of a few choices. */
export function Segments<Option extends string>({
  label,
  options,
  chosen,
  labels,
  onChoose,
}: SegmentsProps<Option>): ReactNode {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          {labels[option]}
        </button>
      ))}
    </div>
  )
}
