import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { traitsOf } from '../../core/readers/traits'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useScenario } from '../../state/scenario/scenario'
import { Progress } from '../shared/Progress'
import { CommitProtocol } from './CommitProtocol'
import { FilesCard } from './FilesCard'
import { DEFAULT_OUTPUT, usesWriter } from './output-call'
import { OutputCard } from './OutputCard'
import { OutputProblem } from './OutputProblem'
import { SaveEditor } from './SaveEditor'
import { StepsEditor } from './StepsEditor'
import { ValueCounts, WriteEditor } from './WriteEditor'
import './save.css'

export function SaveTab(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const readCount = useResults(({ overview }) => overview?.partitionCount)
  // The read's own failure stands above every tab.
  const canRead = useResults(({ failure }) => !failure)
  const { answer, failure, isCurrent } = useQuery('writes.planned', canRead ? null : undefined)
  const planned = failure ? undefined : answer
  const choices = useQuery('writes.columns', canRead && traitsOf(setup.read).isDataFrame ? null : undefined).answer
  const isWrite = usesWriter(setup)
  const call = setup.save ?? DEFAULT_OUTPUT
  // A path that Spark refuses has no destination, and gives its error when the save runs.
  const { answer: destination } = useQuery('save.destination', isWrite ? undefined : call.path)
  const saved = destination?.output && destination

  return (
    <>
      <section className="card" aria-label={t`Save`}>
        <h2 className="visually-hidden">{t`Save`}</h2>
        <div className="save-call">
          <StepsEditor
            planned={isCurrent ? planned : undefined}
            partitionCount={Math.max(1, planned?.tasks.max ?? readCount ?? 1)}
            choices={choices}
          />
          {isWrite ? <WriteEditor choices={choices} /> : <SaveEditor call={call} destination={destination} />}
        </div>
        {choices && !failure && <ValueCounts choices={choices} />}
        {failure && <OutputProblem failure={failure} />}
      </section>
      {planned && <FilesCard planned={planned} />}
      {canRead && !planned && !failure && <Progress label={t`Planning the files`} />}
      {saved && <OutputCard key={saved.uri} destination={saved} />}
      <CommitProtocol savedUri={saved?.uri} isWrite={isWrite} />
    </>
  )
}
