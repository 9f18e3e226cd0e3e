// What one part of a path may have been meant to be, judged by the names that are there.
import { isRefusal } from '../../model/errors'
import type { Release } from '../../model/scenario'
import { globPattern } from '../../fs/glob/pattern'
import type { Budget } from '../../fs/limits'
import { literalGlob, unescapeGlob } from '../../fs/path'
import { isOneSlipApart, spliced } from './rewrites'

export interface Respelling {
  slip: 'letterCase' | 'spelling' | 'ending'
  part: string
}

const MAX_ALIKE = 4
/** Each guess at a glob is tried against every one of these. */
const MAX_NAMES_FOR_GLOB = 2000
const MAX_GLOB_LENGTH = 80
/** A shorter name is one slip from too many others. */
const MIN_RESPELT_LENGTH = 3
const LITERAL_RUN = /[^*?[\]{},\\]+/g

const stemOf = (name: string): string => name.replace(/(?<=.)\..*/s, '')

function* alikeNames(typed: string, names: string[]): Generator<Respelling> {
  const lower = typed.toLowerCase()
  function* where(slip: Respelling['slip'], isAlike: (name: string) => boolean): Generator<Respelling> {
    for (const name of names.filter(isAlike).slice(0, MAX_ALIKE)) yield { slip, part: literalGlob(name) }
  }
  yield* where('letterCase', (name) => name.toLowerCase() === lower)
  if (typed.length >= MIN_RESPELT_LENGTH) yield* where('spelling', (name) => isOneSlipApart(lower, name.toLowerCase()))
  const longer = names.filter((name) => name.startsWith(typed))
  if (longer.length > 0)
    yield { slip: 'ending', part: longer.length > 1 ? `${literalGlob(typed)}*` : literalGlob(longer[0]) }
  yield* where('ending', (name) => stemOf(name) === stemOf(typed))
}

function* alikeGlobs(glob: string, names: string[], release: Release, budget: Budget): Generator<Respelling> {
  function firstMatch(text: string, among = names): number {
    try {
      const { matches } = globPattern(text, release, budget)
      return among.findIndex((name) => matches(name))
    } catch (error) {
      if (isRefusal(error)) return -1
      throw error
    }
  }
  const lowerNames = names.map((name) => name.toLowerCase())
  const inAnyCase = firstMatch(glob.toLowerCase(), lowerNames)
  if (inAnyCase >= 0) {
    const asInName = (run: string): string => {
      const at = lowerNames[inAnyCase].indexOf(run.toLowerCase())
      return at < 0 ? run.toLowerCase() : names[inAnyCase].slice(at, at + run.length)
    }
    yield { slip: 'letterCase', part: glob.replace(LITERAL_RUN, asInName) }
  }

  const places = Array.from({ length: glob.length + 1 }, (_, at) => at)
  function* matching(guesses: string[]): Generator<Respelling> {
    for (const part of guesses) if (firstMatch(part) >= 0) yield { slip: 'spelling', part }
  }
  /** A `?` finds the name, and the name tells which character belongs there. */
  function* withCharacter(replacedCount: number): Generator<Respelling> {
    for (const at of places) {
      const name = names[firstMatch(spliced(glob, at, replacedCount, '?'))]
      if (name === undefined) continue
      const guesses = Array.from(new Set(name), (letter) => spliced(glob, at, replacedCount, literalGlob(letter)))
      yield* matching(guesses.filter((guess) => firstMatch(guess, [name]) === 0))
    }
  }
  yield* matching(places.slice(0, -2).map((at) => spliced(glob, at, 2, glob[at + 1] + glob[at])))
  yield* withCharacter(0)
  yield* withCharacter(1)
  yield* matching(places.slice(0, -1).map((at) => spliced(glob, at, 1)))
  if (firstMatch(`${glob}*`) >= 0) yield { slip: 'ending', part: `${glob}*` }
}

/** For a part that matches none of `names`, the likeliest first. */
export function* respellings(part: string, names: string[], release: Release, budget: Budget): Generator<Respelling> {
  if (/[*?[{]/.test(part) && part.length <= MAX_GLOB_LENGTH)
    yield* alikeGlobs(part, names.slice(0, MAX_NAMES_FOR_GLOB), release, budget)
  yield* alikeNames(unescapeGlob(part), names)
}
