import type { Writing } from '../../stores/workspace'
import { pathAfter } from '../files/input-place'
import { putTarget } from '../files/manage'
import * as moving from '../files/move'
import type { Move, Moved, AmbiguousTarget } from '../files/move'
import * as typing from '../files/typing'
import type { Edited, Typed, Typing, Written } from '../files/typing'
import type { Session } from '../session'

export function move({ workspace }: Session, move: Move, job: Writing): Promise<Moved | AmbiguousTarget> {
  return moving.move(workspace, move, job)
}

export function moveBack({ workspace }: Session, moved: Moved, job: Writing): Promise<void> {
  return moving.moveBack(workspace, moved, job)
}

/** The call's path argument, once it has followed a move. */
export function pathAfterMove({ workspace, current }: Session, { from, to }: Pick<Moved, 'from' | 'to'>): string {
  return pathAfter(workspace.namespace, current.conf, new Map([[from, to]]))
}

export function checkPut({ workspace }: Session, { path, folder }: { path: string; folder: string }): void {
  putTarget(workspace.namespace, path, folder)
}

export function exists({ workspace }: Session, path: string): boolean {
  return !!workspace.namespace.get(path)
}

export function readTyped({ workspace }: Session, path: string): Promise<Typed & Edited> {
  return typing.readTyped(workspace.namespace, path)
}

export function writeTyped({ workspace }: Session, edit: Typing, job: Writing): Promise<Written | undefined> {
  return typing.writeTyped(workspace, edit, job)
}

export function findEdited({ workspace }: Session, edited: Edited): Edited | undefined {
  return typing.findEdited(workspace.namespace, edited)
}
