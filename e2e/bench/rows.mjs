// A row of the report: what was measured, our figure in each run, what it is set against, and the goal.
import { extent, median } from 'd3'

/** Without a goal, the row is only a figure. */
export const faster = (work, ours, against, theirs, atLeast) => ({
  work,
  ours,
  against,
  theirs,
  unit: 'ms',
  atLeast,
  isSpeed: true,
})
export const atMost = (work, ours, against, theirs, goal, unit = 'ms') => ({
  work,
  ours,
  against,
  theirs,
  unit,
  atMost: goal,
})
export const within = (work, ours, budget, unit = 'ms') => atMost(work, ours, 'the goal', [budget], 1, unit)

const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en-US')

/** Each of our runs is set against the run that took its turn beside it, and a goal is met only when every one meets it. */
export function lineOf({ work, ours, against, theirs, unit, isSpeed, atLeast, atMost }) {
  const beside = (run) => theirs[run % theirs.length]
  const ratios = ours.map((value, run) => (isSpeed ? beside(run) / value : value / beside(run)))
  const range = [...new Set(extent(ratios).map(figure))].join(' to ')
  const isMet = ratios.every((ratio) => (isSpeed ? ratio >= atLeast : ratio <= atMost))
  const goal = (atLeast && `at least ${atLeast}×`) || (atMost && `at most ${atMost}×`)
  const cells = [
    work,
    `${figure(median(ours))} ${unit}`,
    `${against}: ${figure(median(theirs))} ${unit}`,
    `${range}× ${isSpeed ? 'as fast' : 'as much'}`,
    goal ?? 'none',
    goal ? (isMet ? 'met' : '**missed**') : '',
  ]
  return `| ${cells.join(' | ')} |`
}

export const HEADING = '| Work | Splitscope | Against | Ratio | Goal | |\n| --- | --- | --- | --- | --- | --- |'
