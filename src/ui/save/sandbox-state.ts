import { create } from 'zustand'
import type { Algorithm } from '../../core/output/committer'
import { STORIES, type Move } from '../../core/output/sandbox'

interface SandboxState {
  /** Whether the commit protocol is unfolded. */
  isOpen: boolean
  algorithm: Algorithm
  speculation: boolean
  moves: readonly Move[]
  /** The step that is shown. When absent, the last one is. */
  done?: number
}

/** This is no part of the scenario, which the sandbox never changes. */
export const useSandbox = create<SandboxState>(() => ({ isOpen: false, algorithm: 'v1', speculation: true, moves: [] }))

export function playMoves(moves: readonly Move[], more: Partial<SandboxState> = {}): void {
  useSandbox.setState({ moves, done: undefined, ...more })
}

export function playLostOutput(): void {
  playMoves(STORIES.lateSpeculation, { algorithm: 'direct', speculation: true })
}
