import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { Pin } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { notifyWhile } from '../../state/notices/notices'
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
  const isSaved = useIsSaved()
  const hasDropped = useResults(({ overview }) => !!overview?.tally.dropped)
  const isBusy = useWork(({ running }) => running.some(({ key }) => !key))
  const { answer: toDropAgain } = useQuery('files.toDropAgain', hasDropped ? { path } : undefined, { follows: 'files' })
  const first = visible(nameOf(toDropAgain?.first ?? ''))
  const count = toDropAgain?.count ?? 0
  const mustDropAgain = count > 0
  // On a small screen the panel is out of sight.
  useEffect(() => {
    if (!mustDropAgain) return undefined
    return notifyWhile({
      tone: 'info',
      text: t`Dropped files are not saved in this browser. Drop them again to see their records.`,
    })
  }, [mustDropAgain])
  return (
    <>
      {hasPins && (
        <p className="small muted files-legend">
          <Trans>
            <Pin aria-label={t`A pin`} role="img" /> marks a file with its own block size. Other files follow the
            slider.
          </Trans>
        </p>
      )}
      {mustDropAgain && (
        <p className="files-warning small">
          <Plural
            value={count}
            one={
              <Trans>
                <b>Drop {first} again</b> to see its records. Only its name and size are saved in this browser.
              </Trans>
            }
            other={
              <Trans>
                <b>Drop these # files again</b> to see their records. Only their names and sizes are saved in this
                browser.
              </Trans>
            }
          />
        </p>
      )}
      {toDropAgain?.count === 0 && input && !isBusy && (
        <p className="small muted">
          {isSaved ? (
            <Trans>
              <LinkButton onClick={() => putOnHdfs(input)}>Put on HDFS</LinkButton> to save a copy in this browser.
            </Trans>
          ) : (
            <Trans>
              <LinkButton onClick={() => putOnHdfs(input)}>Put on HDFS</LinkButton> to split it by HDFS’s blocks.
            </Trans>
          )}
        </p>
      )}
    </>
  )
}
