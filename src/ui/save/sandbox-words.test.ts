import { expect, test } from 'vitest'
import { STORIES, play, readingAfter } from '../../core/output/sandbox'
import { describeMoveWithoutOperation, verdictWords } from './sandbox-words'

const movesOf = (text) =>
  text.split(', ').map((move) => {
    const [action, task, attempt] = move.split(/[ .]/)
    return task ? { action, task: Number(task), attempt: Number(attempt) } : { action }
  })
const TWO_DONE = 'write 0.0, finish 0.0, write 1.0, finish 1.0'

test.for([
  ['launch 2.1, write 2.0, finish 2.0, write 2.1, fail 2.1', 'The speculative attempt (task 2.1)'],
  ['launch 2.1, write 2.1, finish 2.1, write 2.0, fail 2.0', 'The first attempt (task 2.0)'],
  ['launch 2.1, write 2.1, finish 2.1, write 2.0', 'The first attempt (task 2.0)'],
  ['fail 2.0, launch 2.1, launch 2.2, write 2.2, finish 2.2, write 2.1', 'The retry (task 2.1)'],
])('lost output is blamed on the attempt that was killed: %s', ([moves, culprit]) => {
  const sandbox = play('direct', movesOf(`${TWO_DONE}, ${moves}, commitJob`))
  expect(verdictWords(readingAfter(sandbox), sandbox)).toBe(
    `${culprit} replaced the finished part-00002 and was killed halfway. The job succeeded, and nothing shows the loss.`,
  )
})

test.for([
  ['direct', STORIES.abort, 'The job is aborted. A direct committer undoes nothing'],
  ['direct', movesOf('abortJob'), 'The job is aborted. Nothing was written.'],
  ['direct', movesOf('write 0.0, fail 0.0'), 'The first attempt (task 0.0) fails. A direct committer'],
  ['v1', movesOf('write 0.0, fail 1.0'), 'The first attempt (task 1.0) fails. It had not opened its file'],
  ['v2', movesOf('write 0.0, launch 0.1'), 'The speculative attempt (task 0.1) is launched'],
  ['v2', movesOf('write 0.0, launch 0.1, finish 0.0, fail 0.1'), '(task 0.1) is killed. It had not'],
])('a move that changes no file has words of its own: %#', ([algorithm, moves, words]) => {
  expect(describeMoveWithoutOperation(algorithm, moves)).toContain(words)
})

test('a move that changes a file leaves the words to its operation', () => {
  expect([
    describeMoveWithoutOperation('v1', STORIES.abort),
    describeMoveWithoutOperation('direct', STORIES.retry),
  ]).toEqual([undefined, undefined])
})
