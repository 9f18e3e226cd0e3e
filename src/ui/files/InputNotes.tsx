import { Pin } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { readsRecursively } from '../../core/readers/traits'
import { plural } from '../../core/model/sizes'
import { notify } from '../../state/notices/notices'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { useWork } from '../../state/worker/work'
import { putOnHdfs } from '../../state/workspace/actions'
import { useIsSaved } from '../../state/workspace/storage'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'

/** What there is to say or do about the entry that is the input. */
export function InputNotes({ input, hasPins }: { input?: string; hasPins: boolean }): ReactNode {
  const path = useScenario(({ setup }) => setup.read.path)
  const isRecursive = useScenario(({ setup }) => readsRecursively(setup))
  const isSaved = useIsSaved()
  const hasDropped = useResults(({ overview }) => !!overview?.tally.dropped)
  const isFolder = useResults(({ overview }) => overview?.focus?.path.replace('file:', 'file://') !== input)
  const isBusy = useWork(({ running }) => running.some(({ key }) => !key))
  const { answer: awaited } = useQuery('files.awaited', hasDropped ? { path } : undefined, { follows: 'files' })
  const first = visible(nameOf(awaited?.first ?? ''))
  const isAwaiting = !!awaited?.count
  // On a small screen the panel is out of sight.
  useEffect(() => {
    if (isAwaiting) notify({ tone: 'info', text: 'Files on your disk are not kept. Drop them again to see records.' })
  }, [isAwaiting])
  return (
    <>
      {hasPins && (
        <p className="small muted files-legend">
          <Pin aria-label="A pin" role="img" /> marks an own block size. Other files follow the slider.
        </p>
      )}
      {hasDropped && isRecursive && isFolder && <p className="small muted">Folders are read recursively.</p>}
      {isAwaiting && (
        <p className="files-warning small">
          <b>{awaited.count === 1 ? `Drop ${first} again` : `Drop these ${plural(awaited.count, 'file')} again`}</b> to
          see the records. Only names and sizes are kept.
        </p>
      )}
      {awaited?.count === 0 && input && !isBusy && (
        <p className="small muted">
          <LinkButton onClick={() => putOnHdfs(input)}>Put on HDFS</LinkButton>{' '}
          {isSaved ? 'to keep a copy here.' : 'to split it by HDFS’s blocks.'}
        </p>
      )}
    </>
  )
}
