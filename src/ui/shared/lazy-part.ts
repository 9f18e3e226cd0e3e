import { createElement, lazy, type ComponentType } from 'react'

const resets = new Set<() => void>()

/** React remembers a failed load for good. Call this once the failure is on screen, so that the next showing loads afresh. */
export function forgetFailedParts(): void {
  for (const reset of resets) reset()
  resets.clear()
}

/** A module's component, loaded when it is first shown. */
export function lazyPart<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  async function loadPart(): Promise<{ default: ComponentType }> {
    try {
      return { default: (await load())[name] as ComponentType }
    } catch (error) {
      resets.add(() => (Part = lazy(loadPart)))
      throw error
    }
  }
  let Part = lazy(loadPart)
  return ((props: object) => createElement(Part, props)) as Module[Name]
}
