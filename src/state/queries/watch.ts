import type { Failure } from '../../core/model/failure'
import type { AnswerOf, ArgsOf, ProgressOf, QueryName } from '../../worker/protocol'

/**
 * When a question is sent, most urgent first.
 * - `map`: at once, and its first reply is painted without waiting for a frame.
 * - `step`: at every slider step, behind the map's question.
 * - `rest`: once the scenario has stopped changing.
 * - `idle`: at rest, and after a short count has ended.
 */
export const PRIORITIES = ['map', 'step', 'rest', 'idle'] as const
export type Priority = (typeof PRIORITIES)[number]

/** Whether what is shown answers the present revision. `overdue` has been out of date for long enough to be read. */
export type Freshness = 'current' | 'updating' | 'overdue'

/** What the worker has said to one question. */
export interface Reply<Name> {
  /** The last answer stays while the next is on its way, so that the screen does not blink. */
  answer?: AnswerOf<Name>
  /** Set only while a question is open. */
  progress?: ProgressOf<Name>
  failure?: Failure
}

/** A question as it was sent. Every reply carries the one that it answers. */
export interface Question {
  revision: number
  /** Stands for the arguments. */
  key: string
  /** When a change of the scenario first put it out of date. */
  outdatedAt?: number
}

export interface WatchOptions<Name> {
  priority(): Priority
  /** With `files`, a change of the settings alone leaves the answer current. */
  follows?: 'scenario' | 'files'
  onReply(reply: Reply<Name>, question: Question): void
  onFreshness?(freshness: Freshness): void
}

/** One query that is kept answered as the scenario changes. */
export interface Watch<Name extends QueryName> {
  /** Asks now and at every later revision. The arguments are made only when the question is sent. */
  ask(key: string, makeArgs: () => ArgsOf<Name>): void
  /** Cancels the open question, and asks no more until `ask`. */
  stop(): void
  /** Whether a reply to this question answers the present revision. */
  isCurrent(question: Question): boolean
}
