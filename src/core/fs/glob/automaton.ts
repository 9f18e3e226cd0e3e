// A matcher that never backtracks, so `*a*a*a…` costs no more than its length for each character of a name.
import type { Budget } from '../limits'

export type CharacterTest = (codePoint: number) => boolean

/** Stands for what lies before a name's start and after its end. */
export const EDGE = -1

export type Token =
  | { kind: 'open' | 'or' | 'close' }
  | { kind: 'character'; test: CharacterTest; repeats?: boolean }
  | { kind: 'between'; test(before: number, after: number): boolean }

interface State {
  /** The tokens that come next. */
  places: number[]
  /** The last character, or another that no `between` token tells from it. */
  before: number
  next: Map<number, State>
  accepts?: boolean
}

const MAX_CACHED_MOVES = 50_000

/** For each token, where one can go from it without taking a character. Groups must be balanced. */
function jumpsOf(tokens: Token[]): number[][] {
  const jumps = tokens.map((token, at) =>
    token.kind === 'or' || (token.kind === 'character' && !token.repeats) ? [] : [at + 1],
  )
  const opens: number[] = []
  tokens.forEach(({ kind }, at) => {
    if (kind === 'open') opens.push(at)
    else if (kind === 'or') jumps[opens.at(-1)!].push(at + 1)
    else if (kind === 'close') for (const start of jumps[opens.pop()!].slice(1)) jumps[start - 1].push(at)
  })
  return [...jumps, []]
}

/** Builds the states of a deterministic automaton as names come to need them. */
export function matcherOf(pattern: Token[], budget: Budget): (name: string) => boolean {
  const tokens: Token[] = [{ kind: 'open' }, ...pattern, { kind: 'close' }]
  const jumps = jumpsOf(tokens)
  const looksBack = tokens.some(({ kind }) => kind === 'between')
  const states = new Map<string, State>()
  const start: State = { places: [0], before: EDGE, next: new Map() }
  let moveCount = 0

  function reachable({ places, before }: State, after: number): Set<number> {
    const reached = new Set(places)
    for (const at of reached) {
      const token = tokens[at]
      if (token?.kind !== 'between' || token.test(before, after)) for (const to of jumps[at]) reached.add(to)
    }
    budget.spend(100 + reached.size * 20)
    return reached
  }

  function move(from: State, codePoint: number): State {
    if (++moveCount % MAX_CACHED_MOVES === 0) for (const cache of [states, start.next]) cache.clear()
    const places: number[] = []
    for (const at of reachable(from, codePoint)) {
      const token = tokens[at]
      if (token?.kind === 'character' && token.test(codePoint)) places.push(token.repeats ? at : at + 1)
    }
    const before = looksBack ? codePoint : 0
    const key = `${before} ${places.sort((a, b) => a - b).join()}`
    const state = states.get(key) ?? { places, before, next: new Map() }
    states.set(key, state)
    from.next.set(codePoint, state)
    return state
  }

  return (name) => {
    let state = start
    for (let at = 0; at < name.length && state.places.length > 0; at++) {
      const codePoint = name.codePointAt(at)!
      if (codePoint > 0xffff) at++
      state = state.next.get(codePoint) ?? move(state, codePoint)
    }
    return (state.accepts ??= reachable(state, EDGE).has(tokens.length))
  }
}
