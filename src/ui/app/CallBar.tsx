import type { ReactNode } from 'react'
import type { ReadApi } from '../../core/model/scenario'
import { plural } from '../../core/model/sizes'
import { attributesOf } from '../../state/queries/freshness'
import { useResults } from '../../state/queries/results'
import { setRead, useScenario } from '../../state/scenario/scenario'
import { PathBox } from '../paths/PathBox'
import { VIEWS, viewOf } from '../readers/views'

function Headline(): ReactNode {
  const count = useResults((results) => results.overview?.partitionCount)
  const failure = useResults((results) => results.failure?.kind)
  const freshness = useResults((results) => results.freshness)
  const otherwise = failure === 'spark' ? 'Spark fails' : failure ? 'No plan' : ''
  return (
    <p className="headline" role="status" {...attributesOf(freshness)}>
      {count === undefined ? otherwise : plural(count, 'partition')}
    </p>
  )
}

/** The question and its answer. */
export function CallBar(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  return (
    <div className="call-bar">
      <div className="call">
        <select
          aria-label="Reader"
          value={setup.read.api}
          onChange={({ target }) => setRead({ api: target.value as ReadApi })}
        >
          {Object.entries(VIEWS).map(([api, { name }]) => (
            <option key={api} value={api}>
              {name}
            </option>
          ))}
        </select>
        ("
        <PathBox />"{viewOf(setup.read.api).moreArguments(setup)})
      </div>
      <Headline />
    </div>
  )
}
