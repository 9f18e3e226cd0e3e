// Every result is hidden from the moment that a lesson's step or an exercise opens, before its scenario is planned.
import { create } from 'zustand'
import { useScenario } from '../scenario/scenario'
import { useTemporary } from '../workspace/temporary'

export const useHiddenAnswer = create<{ isHidden: boolean }>(() => ({ isHidden: false }))

/** The styles follow `data-predicting` on the root. */
function setHidden(isHidden: boolean): void {
  document.documentElement.toggleAttribute('data-predicting', isHidden)
  useHiddenAnswer.setState({ isHidden })
}

export function showAnswer(): void {
  setHidden(false)
}

useTemporary.subscribe(({ temporary }) => setHidden(temporary?.kind === 'lesson' || temporary?.kind === 'exercise'))

// Someone who drops or pastes files of their own wants to see them.
useScenario.subscribe(({ setup, past }) => {
  if (past.length > 0 && setup.read.path !== useTemporary.getState().temporary?.scenario.read.path) showAnswer()
})
