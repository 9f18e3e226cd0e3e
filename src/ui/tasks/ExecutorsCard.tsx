import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { isRefusal } from '../../core/model/errors'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MAX_INT } from '../../core/model/settings/parsers'
import { TASK_CPUS } from '../../core/model/settings/rows/cores'
import { withExecutors } from '../../core/model/settings/with-cores'
import { formatCount } from '../../core/model/sizes'
import { coresOf, type Cores } from '../../core/splits/parallelism'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { coresGapText } from '../../wording/assumptions'
import { Card } from '../shared/Card'
import { settingSlider } from '../sliders/slider-spec'
import { CountField } from './CountField'

/** Absent where Spark refuses a setting, which the plan or the waves then report. */
function shownCores(setup: Setup): Cores | undefined {
  try {
    return coresOf(new Conf(setup))
  } catch (error) {
    if (!isRefusal(error)) throw error
    return undefined
  }
}

export function ExecutorsCard(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const cores = shownCores(setup)
  const { count = 1, executorCores, gap } = cores ?? {}
  const each = executorCores ?? 1
  const executors = Math.ceil(count / each)
  const taskCpus = settingSlider(TASK_CPUS, setup).value ?? 1
  const [needed, available] = [taskCpus, executorCores ?? count].map(formatCount)
  const note = gap
    ? plural(count, { one: '# core in all, assumed', other: '# cores in all, assumed' })
    : plural(count, { one: '# core in all', other: '# cores in all' })
  return (
    <Card title={t`Executors`} note={cores && note}>
      <div className="cluster-fields">
        <CountField
          label={t`Executors`}
          value={executors}
          max={Math.floor(MAX_INT / each)}
          onValue={(value) => updateSetup((before) => withExecutors(before, value, each))}
        />
        <CountField
          label={t`Cores of each`}
          value={each}
          max={Math.floor(MAX_INT / executors)}
          onValue={(value) => updateSetup((before) => withExecutors(before, executors, value))}
        />
      </div>
      {gap && <p className="small muted">{coresGapText(gap)}</p>}
      {cores && taskCpus > (executorCores ?? count) && (
        <p className="small error-text">
          {t`spark.task.cpus is ${needed}, but an executor’s cores are only ${available}, so Spark can run no task. The waves give each executor one.`}
        </p>
      )}
    </Card>
  )
}
