import type { Facts } from './facts'
import type { ReadCall, Scenario } from '../core/model/scenario'

interface Patch extends Pick<Scenario, 'save' | 'steps' | 'write'> {
  conf?: Record<string, string | number | boolean>
  read?: Partial<ReadCall>
}

/** What the learner is looking at. */
export interface Look {
  tab: 'paths' | 'splits' | 'bytes' | 'tasks' | 'save'
  split: number
  openPartition?: number
}

export interface Now extends Look {
  facts: Facts
}

/**
 * Predict, try, see. Texts are functions of what core finds for the step as it starts (`before`) and as its solution
 * leaves it (`after`), so that no number is written into a lesson. Code is in backticks, and
 * `[blocks](block)` shows a word that explains itself with the glossary's entry `block`.
 */
export interface Step {
  /** Applied to the lesson's scenario. */
  start?: Patch
  look?: Partial<Look>
  ask(before: Facts, after: Facts): string
  /** Reads the answer off a scenario that meets the goal. The right answer is the one that `after` gives. */
  answer(facts: Facts): string | number
  wrongAnswers(before: Facts, after: Facts): Array<string | number>
  task(before: Facts, after: Facts): string
  /** The name of the slider to point at. */
  slider?: string
  /** One way to the goal. A step that the learner must do alone has none. */
  solution?: Patch & { look?: Partial<Look> }
  /** Asked only while the scenario has the reader and the line settings of `after`. */
  isMet(now: Now, before: Facts, after: Facts): boolean
  /** `reached` meets the goal over the lesson's own files, but its sliders can stand anywhere. */
  see(reached: Facts, before: Facts): string
}

export interface Lesson {
  title(): string
  summary(): string
  scenario: Scenario
  steps: Step[]
}

function patched(scenario: Scenario, patch: Patch = {}): Scenario {
  const { conf = {}, read, save = scenario.save, steps = scenario.steps, write = scenario.write } = patch
  const texts = Object.fromEntries(Object.entries(conf).map(([key, value]) => [key, String(value)]))
  return { ...scenario, conf: { ...scenario.conf, ...texts }, read: { ...scenario.read, ...read }, save, steps, write }
}

export function scenariosOf({ scenario }: Lesson, { start, solution }: Step): Record<'before' | 'after', Scenario> {
  const before = patched(scenario, start)
  return { before, after: patched(before, solution) }
}
