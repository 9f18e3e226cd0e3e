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
    progress?: { doneBytes: number; totalBytes: number; writtenBytes?: number }
  }
  /** What the progress bar is called. */
  doing: string
  primary?: boolean
  onStart(): void
}

/** Turns into its own Cancel while it runs, so that the keyboard's focus stays where it is. */
export function ActionButton({ icon, label, action, doing, primary, onStart }: ActionButtonProps): ReactNode {
  const { isRunning, progress, cancel } = action
  const Icon = isRunning ? X : icon
  const amount = progress?.writtenBytes ? ` ${formatSize(progress.writtenBytes)}` : ''
  return (
    <>
      {isRunning && <Progress label={doing + amount} share={progress && progress.doneBytes / progress.totalBytes} />}
      <button
        type="button"
        className={`button ${primary && !isRunning ? 'primary' : ''}`}
        // The second half of a double click must not undo the first.
        onClick={({ detail }) => detail < 2 && (isRunning ? cancel() : onStart())}
      >
        <Icon aria-hidden />
        {isRunning ? 'Cancel' : label}
      </button>
    </>
  )
}
