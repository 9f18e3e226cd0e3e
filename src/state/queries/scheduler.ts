// Decides when each question goes to the worker, and when its reply reaches the screen.
import type { Outcome, QueryName } from '../../worker/protocol'
import type { Clock } from './clock'
import { PRIORITIES, type Freshness, type Question, type Reply, type Watch, type WatchOptions } from './watch'

/** Longer than the gap between the steps of a held key, so that slow work does not start between two of them. */
export const REST_MS = 150
/** An outdated answer is dimmed after this long. Work that waits for a rest is usually done by then, so nothing blinks. */
export const OVERDUE_MS = 300
/** The longest that `idle` questions wait for a count. */
export const MAX_IDLE_WAIT_MS = 2000

/**
 * Drawing the other answers at every frame of a drag made the map's step half as slow again. So while steps come less than
 * two frames apart, they are drawn ten times a second.
 */
export const DRAG = { stepGapMs: 30, showEveryMs: 100 }

export interface SchedulerPorts {
  clock: Clock
  send(
    name: QueryName,
    args: unknown,
    options: { signal: AbortSignal; isMoving: boolean; onProgress(value: unknown): void },
  ): Promise<Outcome<unknown>>
  /** Tells the worker that the reads which it put off while `isMoving` may go ahead. */
  onRest(): void
  /** Runs the updates as one render. */
  render(updates: () => void): void
}

interface Heard {
  reply: Reply<QueryName>
  question: Question
}

interface Entry {
  name: QueryName
  options: WatchOptions<QueryName>
  wanted?: { key: string; makeArgs(): unknown }
  /** `ifIncomplete`: the count has learnt more, which matters only to an answer with `isComplete: false`. */
  due?: 'always' | 'ifIncomplete'
  /** One at a time, so that a fast slider builds no queue and replies arrive in the order of their questions. */
  open?: { question: Question; controller: AbortController; hasReplied: boolean }
  heard?: Heard
  shown?: Heard
  freshness: Freshness
  cancelOverdue?(): void
}

const isIncomplete = (answer: unknown): boolean =>
  (answer as { isComplete?: boolean } | undefined)?.isComplete === false

export class Scheduler {
  /** Nothing is asked while they are 0, which is until the workspace is open. */
  private revisions = { scenario: 0, files: 0 }
  private readonly entries = new Set<Entry>()
  private phase: 'moving' | 'resting' | 'idle' = 'idle'
  private cancelPhase?: () => void
  private movedAt = -Infinity
  private draggedAt = -Infinity
  private shownAt = -Infinity
  private showing?: 'beforeFrame' | 'afterMap'

  constructor(private readonly ports: SchedulerPorts) {}

  /** Whether the map has asked, or is about to, and has heard nothing yet. */
  get isMapAwaited(): boolean {
    return [...this.entries].some(
      ({ options, due, open }) => (due === 'always' || open?.hasReplied === false) && options.priority() === 'map',
    )
  }

  watch<Name extends QueryName>(name: Name, options: WatchOptions<Name>): Watch<Name> {
    const entry: Entry = { name, options: options as WatchOptions<QueryName>, freshness: 'current' }
    return {
      ask: (key, makeArgs) => {
        const isPan = !!entry.wanted && entry.wanted.key !== key && options.priority() === 'map'
        if (isPan) this.move()
        entry.wanted = { key, makeArgs }
        this.entries.add(entry)
        this.askAgain(entry)
        this.sendDue()
      },
      stop: () => {
        entry.open?.controller.abort()
        entry.wanted = entry.due = entry.heard = entry.shown = undefined
        this.entries.delete(entry)
        this.judge(entry)
        this.sendDue()
      },
      isCurrent: (question) => question.revision === this.revisionOf(entry) && question.key === entry.wanted?.key,
    }
  }

  /** The scenario has changed. The worker must have been sent the change already. */
  advance(revisions: { scenario: number; files: number }): void {
    const before = this.revisions
    this.revisions = revisions
    this.move()
    const now = this.ports.clock.now()
    for (const entry of this.entries) {
      const { follows = 'scenario' } = entry.options
      if (revisions[follows] === before[follows]) continue
      for (const held of [entry.open, entry.heard, entry.shown]) if (held) held.question.outdatedAt ??= now
      this.askAgain(entry)
    }
    this.sendDue()
    for (const entry of this.entries) this.judge(entry)
  }

  /** The count has come further, so an incomplete answer may now be completed. An open question finishes first. */
  retryIncomplete(): void {
    for (const entry of this.entries) entry.due ??= 'ifIncomplete'
    this.sendDue()
  }

  private revisionOf({ options }: Entry): number {
    return this.revisions[options.follows ?? 'scenario']
  }

  private askAgain(entry: Entry): void {
    entry.due = 'always'
    entry.open?.controller.abort()
  }

  private move(): void {
    const { clock, onRest } = this.ports
    this.phase = 'moving'
    const now = clock.now()
    if (now - this.movedAt < DRAG.stepGapMs) this.draggedAt = now
    this.movedAt = now
    this.cancelPhase?.()
    this.cancelPhase = clock.after(REST_MS, () => {
      this.phase = 'resting'
      this.cancelPhase = clock.after(MAX_IDLE_WAIT_MS, () => {
        this.phase = 'idle'
        this.sendDue()
      })
      onRest()
      this.sendDue()
    })
  }

  /** The worker answers in the order of asking, so this order is the priority. */
  private sendDue(): void {
    if (this.revisions.scenario === 0) return
    let isBusy = false
    for (const priority of PRIORITIES) {
      if (priority === 'rest' && this.phase === 'moving') return
      if (priority === 'idle' && this.phase === 'resting' && isBusy) return
      const entries = [...this.entries].filter(({ options }) => options.priority() === priority)
      // A reply that would only replace one that is not yet shown is not worth asking for.
      const isReady = ({ open, heard, shown }: Entry): boolean => !open && (priority === 'map' || heard === shown)
      for (const entry of entries) if (entry.due && isReady(entry)) this.send(entry)
      if (priority === 'map' && entries.some(({ due }) => due === 'always')) return
      isBusy ||= entries.some(({ open }) => open)
    }
  }

  private send(entry: Entry): void {
    const { due, wanted, heard } = entry
    entry.due = undefined
    if (!wanted || (due === 'ifIncomplete' && !isIncomplete(heard?.reply.answer))) return
    const question: Question = { revision: this.revisionOf(entry), key: wanted.key }
    const controller = new AbortController()
    // A retry is not awaited: the screen already has a reply to the same question.
    entry.open = { question, controller, hasReplied: due === 'ifIncomplete' }
    const onProgress = (progress: unknown): void => {
      // Progress on this revision must not stand beside an answer to an older one.
      const answer = entry.heard?.question.revision === question.revision ? entry.heard.reply.answer : undefined
      this.hear(entry, { answer, progress } as Reply<QueryName>)
    }
    const options = { signal: controller.signal, isMoving: this.phase === 'moving', onProgress }
    void this.ports.send(entry.name, wanted.makeArgs(), options).then((outcome) => {
      if (outcome.kind === 'answered') this.hear(entry, { answer: outcome.answer } as Reply<QueryName>)
      if (outcome.kind === 'failed' && !controller.signal.aborted) this.hear(entry, { failure: outcome.failure })
      entry.open = undefined
      this.sendDue()
      this.resumeShowing()
    })
  }

  /** A reply to an older revision is still shown, as outdated, or the screen would stand still under a fast slider. */
  private hear(entry: Entry, reply: Reply<QueryName>): void {
    const open = entry.open!
    if (!entry.wanted) return
    if (open.question.revision !== this.revisionOf(entry)) open.question.outdatedAt ??= this.ports.clock.now()
    const isFirst = !open.hasReplied
    open.hasReplied = true
    entry.heard = { reply, question: open.question }
    if (isFirst && entry.options.priority() === 'map') {
      this.ports.render(() => this.show(entry))
      this.resumeShowing()
    } else if (!this.showing) this.showAtNextFrame()
  }

  private showAtNextFrame(): void {
    const { clock } = this.ports
    this.showing = 'beforeFrame'
    clock.beforeNextFrame(() => {
      const now = clock.now()
      if (now - this.draggedAt < DRAG.stepGapMs && now - this.shownAt < DRAG.showEveryMs) this.showAtNextFrame()
      else if (this.isMapAwaited) this.showing = 'afterMap'
      else this.showAll()
    })
  }

  /** The other replies gave way to the map's, and follow it in a task of their own. */
  private resumeShowing(): void {
    if (this.showing !== 'afterMap') return
    this.showing = 'beforeFrame'
    this.ports.clock.after(0, () => this.showAll())
  }

  private showAll(): void {
    this.showing = undefined
    this.shownAt = this.ports.clock.now()
    this.ports.render(() => [...this.entries].forEach((entry) => this.show(entry)))
    this.sendDue()
  }

  private show(entry: Entry): void {
    const { heard } = entry
    if (!heard || heard === entry.shown) return
    entry.shown = heard
    entry.options.onReply(heard.reply, heard.question)
    this.judge(entry)
  }

  private judge(entry: Entry): void {
    const { clock } = this.ports
    const outdatedAt = entry.shown?.question.outdatedAt
    const leftMs = outdatedAt === undefined ? undefined : outdatedAt + OVERDUE_MS - clock.now()
    const freshness = leftMs === undefined ? 'current' : leftMs > 0 ? 'updating' : 'overdue'
    entry.cancelOverdue?.()
    entry.cancelOverdue = freshness === 'updating' ? clock.after(leftMs!, () => this.judge(entry)) : undefined
    if (freshness === entry.freshness) return
    entry.freshness = freshness
    entry.options.onFreshness?.(freshness)
  }
}
