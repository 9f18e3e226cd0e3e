import fc from 'fast-check'
import { expect, test } from 'vitest'
import { frameAt } from './frame'
import { STORIES, movesIn, play, readingAfter } from './sandbox'

test.for([
  { story: 'retry', v1: 'complete 12', v2: 'complete 12', direct: 'complete 12' },
  { story: 'speculationWins', v1: 'complete 12', v2: 'complete 12', direct: 'complete 12' },
  { story: 'lateSpeculation', v1: 'complete 12', v2: 'complete 12', direct: 'lost 10' },
  { story: 'abort', v1: 'nothing 0', v2: 'partial 8', direct: 'partial 10' },
])('what a reader gets after $story', ({ story, ...expected }) => {
  for (const [algorithm, outcome] of Object.entries(expected)) {
    const { verdict, records } = readingAfter(play(algorithm, STORIES[story]))
    expect(`${verdict} ${records}`).toBe(outcome)
  }
})

test('every story is made of moves that the sandbox offers', () => {
  for (const moves of Object.values(STORIES)) {
    moves.forEach((move, done) => expect(movesIn(play('v1', moves.slice(0, done)))).toContainEqual(move))
  }
})

test('whatever happens, FileOutputCommitter shows only whole parts and marks only whole output', () => {
  fc.assert(
    fc.property(fc.constantFrom('v1', 'v2'), fc.array(fc.nat(), { minLength: 80 }), (algorithm, picks) => {
      const moves = []
      for (const [nth, pick] of picks.entries()) {
        const offered = movesIn(play(algorithm, moves))
        expect(movesIn(play('direct', moves))).toEqual(offered)
        // The abort is the last move on offer, and is held back so that most jobs get somewhere.
        if (offered.length > 0) moves.push(offered[pick % Math.max(1, offered.length - (nth < 60 ? 1 : 0))])
      }
      const sandbox = play(algorithm, moves)
      for (let done = 0; done <= sandbox.steps.length; done++) {
        const { records, verdict } = readingAfter(sandbox, done)
        expect(records).toBe(4 * frameAt(sandbox.steps, done).visibleCount)
        expect(verdict).not.toBe('lost')
      }
      if (sandbox.job === 'committed') expect(readingAfter(sandbox).verdict).toBe('complete')
    }),
    { seed: 11, numRuns: 100 },
  )
})
