import { useLayoutEffect, useRef } from 'react'
import { useQuery } from '../../state/queries/use-query'
import { clampRange } from '../../state/view/places'
import { useView } from '../../state/view/view'

/** A slider moves the selected edge. If that takes it out of a zoomed map, the map goes with it. */
export function FollowEdge(): null {
  const split = useView((view) => (view.range ? view.split : undefined))
  const edge = useQuery('map.edgeOf', split, { priority: 'map' }).answer
  const last = useRef(edge)
  useLayoutEffect(() => {
    const before = last.current
    last.current = edge
    const { range } = useView.getState()
    if (!range || !edge || before?.split !== edge.split) return
    const [start, end] = range
    const isInView = (byte: number): boolean => start <= byte && byte <= end
    if (!isInView(before.byte) || isInView(edge.byte)) return
    useView.setState({
      range: clampRange(start + edge.byte - before.byte, end - start, edge.totalSize),
      byte: undefined,
    })
  }, [edge])
  return null
}
