import { t } from '@lingui/core/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { partName } from '../../core/output/names'
import { saveObstacleOf } from '../../core/output/obstacle'
import { answered } from '../../state/notices/notices'
import { useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { download, downloadAsIs } from '../shared/download'
import { ActionButton, writingLabel } from './ActionButton'

const useCanWrite = (): boolean => useScenario(({ setup }) => !saveObstacleOf(setup.read) && !setup.write)

export function DownloadParts(): ReactNode {
  const action = useAction('save.zip', { label: t`Writing part files` })
  if (!useCanWrite()) return null
  async function start(): Promise<void> {
    const outcome = await action.run(null)
    if (answered(outcome)) download(outcome.answer, 'part-files.zip')
  }
  return (
    <ActionButton
      icon={Download}
      label={t`Download part files`}
      progressLabel={writingLabel(action.progress)}
      action={action}
      onStart={start}
    />
  )
}

export function DownloadPart({ partition }: { partition: number }): ReactNode {
  const name = partName(partition)
  const action = useAction('save.part', { id: partition, label: t`Writing ${name}` })
  // After a step, a partition of the read is no longer a part file.
  const hasSteps = useScenario(({ setup }) => !!setup.steps?.length)
  if (!useCanWrite() || hasSteps) return null
  async function start(): Promise<void> {
    const outcome = await action.run(partition)
    if (answered(outcome)) for (const file of outcome.answer) downloadAsIs(file.blob, file.name)
  }
  return (
    <ActionButton
      icon={Download}
      label={t`Download ${name}`}
      progressLabel={writingLabel(action.progress)}
      action={action}
      onStart={start}
    />
  )
}
