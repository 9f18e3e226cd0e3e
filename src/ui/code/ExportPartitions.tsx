import { t } from '@lingui/core/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ExportFormat } from '../../share/partition-export'
import { answered } from '../../state/notices/notices'
import { useAction } from '../../state/worker/use-action'
import { download } from '../shared/download'
import { Progress } from '../shared/Progress'

function ExportButton({ format }: { format: ExportFormat }): ReactNode {
  const name = format.toUpperCase()
  const { run, cancel, progress } = useAction('readers.exported', { id: format, label: t`Exporting ${name}` })

  async function save(): Promise<void> {
    const outcome = await run(format)
    if (answered(outcome)) download(outcome.answer, `partitions.${format}`)
  }

  return (
    <>
      {progress !== undefined && <Progress label={t`Exporting`} share={progress} onCancel={cancel} />}
      <button
        type="button"
        className="button"
        aria-label={t`Export as ${name}`}
        title={t`Every split of every partition`}
        onClick={save}
      >
        <Download aria-hidden /> {name}
      </button>
    </>
  )
}

export function ExportPartitions(): ReactNode {
  return (
    <>
      <ExportButton format="csv" />
      <ExportButton format="json" />
    </>
  )
}
