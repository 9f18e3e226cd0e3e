import { useEffect, useState } from 'react'
import type * as Lane from './profile-lane'

export type ProfileLane = typeof Lane

let loaded: ProfileLane | undefined

/** The example has no profile, so its code loads when first needed. A failure to load goes to the nearest `Boundary`. */
export function useProfileLane(isNeeded: boolean): ProfileLane | undefined {
  const [lane, setLane] = useState(loaded)
  useEffect(() => {
    if (!isNeeded || lane) return
    import('./profile-lane').then(
      (module) => setLane((loaded = module)),
      (error: unknown) =>
        setLane(() => {
          throw error
        }),
    )
  }, [isNeeded, lane])
  return lane
}
