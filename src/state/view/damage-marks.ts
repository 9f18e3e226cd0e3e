// The findings run the check of the records. The map and Bytes ask for its marks only once it has found something.
import { useEffect } from 'react'
import { create } from 'zustand'
import type { Span } from '../../core/model/bytes/source'
import { useQuery } from '../queries/use-query'
import type { DamageMark, MarksRequest } from '../../worker/bytes/damage-marks'

const useDamage = create<{ found?: string }>(() => ({}))

/** `found` changes as the check finds more, and is absent while it has found nothing. */
export function useShareDamage(found: string | undefined): void {
  useEffect(() => useDamage.setState({ found }), [found])
  useEffect(() => () => useDamage.setState({ found: undefined }), [])
}

/** Where the map's view holds damaged records. */
export function useMapDamage({ start, end, widthPx }: Span & { widthPx: number }): Span[] | undefined {
  const { found } = useDamage()
  const { answer } = useQuery(
    'bytes.mapMarks',
    found && widthPx > 0 && end > start ? { start, end, widthPx, found } : undefined,
  )
  return answer?.length ? answer : undefined
}

export function useDamageMarks(request: MarksRequest | undefined): DamageMark[] {
  const { found } = useDamage()
  return useQuery('bytes.marks', found && request ? { ...request, found } : undefined).answer ?? []
}
