import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { attributesOf } from '../../state/queries/freshness'
import { useResults } from '../../state/queries/results'
import { setRead, useScenario } from '../../state/scenario/scenario'
import { PathBox } from '../paths/PathBox'
import { viewOf } from '../readers/views'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import { LinkButton } from '../shared/LinkButton'
import { reveal } from '../shared/reveal'
import { choiceOf, READER_CHOICES } from '../../core/readers/traits'
import { Recursion } from './Recursion'

const CallSteps = lazyPart(() => import('../save/CallSteps'), 'CallSteps')

function Headline(): ReactNode {
  const count = useResults((results) => results.overview?.partitionCount)
  const failure = useResults((results) => results.failure?.kind)
  const freshness = useResults((results) => results.freshness)
  const otherwise = failure === 'spark' ? t`Spark fails` : failure ? t`No plan` : ''
  return (
    <p className="headline" role="status" {...attributesOf(freshness)}>
      {count === undefined ? otherwise : plural(count, { one: '# partition', other: '# partitions' })}
    </p>
  )
}

/** The question and its answer. */
export function CallBar(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const { moreArguments, Arguments, Chained, FilterNote } = viewOf(setup.read.api)
  return (
    <div className="call-bar">
      <div className="call-head">
        <div className="call">
          <select
            aria-label={t`Reader`}
            value={choiceOf(setup.read).id}
            onChange={({ target }) => setRead(READER_CHOICES[target.selectedIndex].read)}
          >
            {READER_CHOICES.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          ("
          <PathBox />"{moreArguments(setup)}
          <Boundary>{Arguments && <Arguments />}</Boundary>)<Boundary>{Chained && <Chained />}</Boundary>
        </div>
        <Headline />
        <LinkButton className="link to-warnings" onClick={() => reveal(document.querySelector('.worth-knowing'))}>
          {t`See the warnings`}
        </LinkButton>
      </div>
      <Boundary>{(setup.steps ?? setup.write) && <CallSteps />}</Boundary>
      <Recursion />
      <Boundary>{FilterNote && setup.read.filter !== undefined && <FilterNote />}</Boundary>
    </div>
  )
}
