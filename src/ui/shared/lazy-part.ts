import { createElement, lazy, useState, type ComponentType, type ReactNode } from 'react'
import { loadRefusals } from '../../wording/failures'

const resets = new Set<() => void>()
const preloads: Array<() => Promise<unknown>> = []

/** React remembers a failed load for good. Call this once the failure is on screen, so that the next showing loads afresh. */
export function forgetFailedParts(): void {
  for (const reset of resets) reset()
  resets.clear()
}

/** Loads the parts that are marked `preload`. One that fails here is loaded again when it is shown, and reported then. */
export function preloadParts(): void {
  void Promise.allSettled(preloads.splice(0).map((load) => load()))
}

/**
 * A module's component, loaded when it is first shown. With `preload` it is loaded just after the first picture, for a part
 * such as a menu, which must appear without a pause.
 */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
  { preload = false } = {},
): Module[Name] {
  let Loaded: ComponentType | undefined
  async function loadComponent(): Promise<ComponentType> {
    const [module] = await Promise.all([load(), loadRefusals()])
    return (Loaded = module[name] as ComponentType)
  }
  async function loadLazily(): Promise<{ default: ComponentType }> {
    try {
      return { default: await loadComponent() }
    } catch (error) {
      resets.add(() => (Lazy = lazy(loadLazily)))
      throw error
    }
  }
  let Lazy = lazy(loadLazily)
  if (preload) preloads.push(loadComponent)

  function Part(props: object): ReactNode {
    // React's `lazy` suspends even if the module is already there. The choice lasts, because changing it would remount.
    const [component] = useState(() => Loaded ?? Lazy)
    return createElement(component, props)
  }
  return Part as Module[Name]
}
