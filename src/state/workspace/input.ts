import type { Setup } from '../../core/model/scenario'
import { withCall } from '../../core/readers/input-call'
import { answered } from '../notices/notices'
import { updateSetup, useScenario } from '../scenario/scenario'
import { ask } from '../worker/ask'
import { useTemporary } from './temporary'

let latest: symbol | undefined

/**
 * Makes some files the input, with the plain call of the reader that suits them. `change` is part of the same undo step.
 * A later choice of the user's wins, if they make one while the worker looks at the files.
 */
export async function readFiles(path: string, change = (setup: Setup): Setup => setup): Promise<void> {
  const pathNow = (): string => useScenario.getState().setup.read.path
  const [ticket, pathBefore, { temporary }] = [(latest = Symbol()), pathNow(), useTemporary.getState()]
  const outcome = await ask('files.callFor', path)
  const isLatest = ticket === latest && pathNow() === pathBefore && temporary === useTemporary.getState().temporary
  if (isLatest && answered(outcome)) updateSetup((setup) => change(withCall(setup, outcome.answer)))
}

/** For a choice that needs no look at the files, so that an earlier one does not overtake it. */
export function cancelReadFiles(): void {
  latest = undefined
}
