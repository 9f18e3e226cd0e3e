import { createContext, useContext } from 'react'
import { createStore, useStore, type StoreApi } from 'zustand'
import { useResults } from './results'
import type { Freshness } from './watch'

/** The queries of one part of the screen whose answers are not current. */
export type Outdated = StoreApi<ReadonlyMap<object, Freshness>>

export const createOutdated = (): Outdated => createStore<ReadonlyMap<object, Freshness>>(() => new Map())

export const OutdatedContext = createContext(createOutdated())

export function noteFreshness(outdated: Outdated, query: object, freshness: Freshness): void {
  const queries = new Map(outdated.getState())
  if (freshness === 'current') queries.delete(query)
  else queries.set(query, freshness)
  outdated.setState(queries, true)
}

const worstOf = (all: Freshness[]): Freshness =>
  all.includes('overdue') ? 'overdue' : all.includes('updating') ? 'updating' : 'current'

export interface FreshnessAttributes {
  'aria-busy': boolean
  'data-freshness': Freshness
}

export function attributesOf(freshness: Freshness): FreshnessAttributes {
  return { 'aria-busy': freshness !== 'current', 'data-freshness': freshness }
}

/** For an element that shows answers: it is outdated if the plan is, or any query of its part of the screen. */
export function useFreshness(): FreshnessAttributes {
  const ofQueries = useStore(useContext(OutdatedContext), (queries) => worstOf([...queries.values()]))
  return attributesOf(worstOf([ofQueries, useResults((results) => results.freshness)]))
}
