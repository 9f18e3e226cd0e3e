import { clampRange } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { useView } from '../../state/view/view'

const MIN_SPAN = 16

function current(): { start: number; span: number; totalSize: number } {
  const totalSize = useResults.getState().overview?.totalSize ?? 0
  const [start, end] = useView.getState().range ?? [0, totalSize]
  return { start, span: end - start, totalSize }
}

/** Zooms in by `factor`. `from` and `to` are fractions of the width: the byte at the one moves to the other. */
export function zoomMap(factor: number, from = 0.5, to = from): void {
  const { start, span, totalSize } = current()
  const zoomed = Math.max(MIN_SPAN, span / factor)
  useView.setState({ range: clampRange(start + from * span - to * zoomed, zoomed, totalSize) })
}

/** Zooms towards a byte if it is in view, and else towards the middle. */
export function zoomMapAt(factor: number, byte: number | undefined): void {
  const { start, span } = current()
  const share = byte === undefined ? -1 : (byte - start) / span
  zoomMap(factor, share >= 0 && share <= 1 ? share : 0.5)
}

export function panMap(widths: number): void {
  zoomMap(1, widths, 0)
}

export function centreMap(shareOfInput: number): void {
  const { span, totalSize } = current()
  useView.setState({ range: clampRange(shareOfInput * totalSize - span / 2, span, totalSize) })
}

export function fitMap(): void {
  useView.setState({ range: null })
}
