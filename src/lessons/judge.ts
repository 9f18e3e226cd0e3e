// Checks the scenario on the screen against a step's goal. It keeps no state, so a result is never out of date.
import type { Facts } from './facts'
import { setupOf, type Setup } from '../core/model/scenario'
import type { Now, Step } from './lesson'

type StepFacts = Record<'before' | 'after', Facts>

/** A goal can be met in many ways, but a prediction is about one. Only `answered` may grade it. */
export type Judgement =
  | { kind: 'answered'; answer: string; explanation: string }
  | { kind: 'otherSettings'; explanation: string }
  | { kind: 'otherFiles' }

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
const byNumbers = new Intl.Collator('en', { numeric: true }).compare

export function choicesOf(step: Step, { before, after }: StepFacts): string[] {
  return [...new Set([step.answer(after), ...step.wrongAnswers(before, after)].map(String))].sort(byNumbers)
}

/** `undefined` while the goal is not met. */
export function judge(step: Step, now: Now, { before, after }: StepFacts): Judgement | undefined {
  const { facts } = now
  if (facts.reasons?.api !== after.reasons?.api || facts.formatId !== after.formatId) return undefined
  // The screen treats a selection past the last split as the last split.
  const split = Math.min(now.split, facts.splitCount - 1)
  if (!step.isMet({ ...now, split }, before, after)) return undefined
  if (facts.inputId !== after.inputId) return { kind: 'otherFiles' }
  const [answer, explanation] = [String(step.answer(facts)), step.see(facts, before)]
  if (answer !== String(step.answer(after))) return { kind: 'otherSettings', explanation }
  return { kind: 'answered', answer, explanation }
}

/** Each thing that a learner can change, by name. Any output path will do, so it is left out. */
function entriesOf(setup: Setup): Record<string, unknown> {
  const { conf, read, ...rest } = setupOf(setup)
  return { ...conf, ...read, ...rest, save: undefined, write: rest.write && { ...rest.write, path: undefined } }
}

/** Whether the learner has changed something that the step's solution leaves alone. */
export function hasOtherChanges(setup: Setup, scenarios: Record<'before' | 'after', Setup>): boolean {
  const [now, before, after] = [setup, scenarios.before, scenarios.after].map(entriesOf)
  return Object.keys({ ...before, ...now }).some(
    (name) => isSame(before[name], after[name]) && !isSame(before[name], now[name]),
  )
}
