import { t } from '@lingui/core/macro'
import { X, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { Progress } from '../shared/Progress'

interface ActionButtonProps {
  icon: LucideIcon
  label: string
  action: {
    isRunning: boolean
    cancel(): void
    progress?: { doneBytes: number; totalBytes: number }
  }
  progressLabel: string
  primary?: boolean
  onStart(): void
}

export function writingLabel(progress?: { writtenBytes?: number }): string {
  if (!progress?.writtenBytes) return t`Writing`
  const size = formatSize(progress.writtenBytes)
  return t`Writing ${size}`
}

/** The same button says Cancel while the action runs, so that the keyboard's focus stays where it is. */
export function ActionButton({ icon, label, action, progressLabel, primary, onStart }: ActionButtonProps): ReactNode {
  const { isRunning, progress, cancel } = action
  const Icon = isRunning ? X : icon
  return (
    <>
      {isRunning && <Progress label={progressLabel} share={progress && progress.doneBytes / progress.totalBytes} />}
      <button
        type="button"
        className={`button ${primary && !isRunning ? 'primary' : ''}`}
        // The second half of a double click must not undo the first.
        onClick={({ detail }) => detail < 2 && (isRunning ? cancel() : onStart())}
      >
        <Icon aria-hidden />
        {isRunning ? t`Cancel` : label}
      </button>
    </>
  )
}
