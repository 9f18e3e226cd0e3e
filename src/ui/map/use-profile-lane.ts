import { useEffect, useMemo, useState } from 'react'
import { useQuery } from '../../state/queries/use-query'
import type { MapPicture, MapRequest } from '../../worker/queries/map'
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

/** Adds to a profile the splits that read nothing. Finding them takes reads, so it waits until the sliders rest. */
export function useIdleSplits(picture: MapPicture | undefined, request: MapRequest): MapPicture | undefined {
  const isAsked = !!picture?.profile && !!picture.realigned
  const { answer } = useQuery('map.idleSplits', isAsked ? request : undefined, { priority: 'rest' })
  return useMemo(
    () =>
      picture?.profile && answer?.id === picture.id
        ? { ...picture, profile: { ...picture.profile, idle: answer.idle } }
        : picture,
    [picture, answer],
  )
}
