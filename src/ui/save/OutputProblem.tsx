import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import type { Setup } from '../../core/model/scenario'
import type { BadWrite } from '../../core/output/write/check-write'
import type { BadStep } from '../../core/stages/steps/apply-steps'
import { useQuery } from '../../state/queries/use-query'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import type { FindingAction } from '../shared/Finding'
import { LinkButton } from '../shared/LinkButton'
import { Problem } from '../shared/Problem'
import { visible } from '../shared/text'
import { stepText } from './call-text'
import { changeSteps, setWrite } from './output-call'

type Reason = BadWrite | BadStep | undefined

function remedyFor(reason: Reason, { steps = [], write }: Setup, freePath?: string): FindingAction | undefined {
  if (reason?.kind === 'badStep' && reason.stepIndex < steps.length) {
    const call = stepText(steps[reason.stepIndex])
    return { label: t`Remove ${call}`, run: () => changeSteps((all) => all.toSpliced(reason.stepIndex, 1)) }
  }
  if (reason?.kind === 'badWrite') {
    if (reason.fault === 'formatType' || reason.fault === 'textColumns')
      return { label: t`Write Parquet instead`, run: () => setWrite({ format: undefined }) }
    if (reason.fault !== 'pathExists')
      return { label: t`Remove partitionBy`, run: () => setWrite({ partitionBy: undefined }) }
    const path = visible(freePath ?? '')
    return freePath ? { label: t`Write to ${path}`, run: () => setWrite({ path: freePath }) } : undefined
  }
  if (steps.length === 0 && !write) return undefined
  const run = (): void => updateSetup((setup) => ({ ...setup, steps: undefined, write: undefined }))
  return { label: t`Start again with a plain write`, run }
}

/** Why the steps or the write cannot be planned, and the least that takes the cause away. */
export function OutputProblem({ failure }: { failure: Failure }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const reason = failure.reason as Reason
  const isTaken = reason?.kind === 'badWrite' && reason.fault === 'pathExists'
  const destination = useQuery('save.destination', isTaken ? setup.write?.path : undefined).answer
  const remedy = remedyFor(reason, setup, destination?.freePath)
  return (
    <Problem failure={failure}>
      {remedy && <LinkButton onClick={() => remedy.run()}>{remedy.label}</LinkButton>}
    </Problem>
  )
}
