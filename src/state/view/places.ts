import type { Failure } from '../../core/model/failure'
import type { ArgsOf } from '../../worker/protocol'
import { ask } from '../worker/ask'
import { useResults } from '../queries/results'
import { selectSplit, useView, type FileByte, type Tab } from './view'

const BYTES_AROUND = 160
const SPLITS_AROUND = 8
/** With more than this many in view, one split is hard to pick out. */
const MAX_SPLITS_IN_VIEW = 60

/** Keeps a range within the input, and gives `null` where it covers all of it. */
export function clampRange(start: number, span: number, totalSize: number): [number, number] | null {
  if (span >= totalSize) return null
  const from = Math.max(0, Math.min(start, totalSize - span))
  return [from, from + span]
}

function centreOn(byte: number, span: number): void {
  useView.setState({ range: clampRange(byte - span / 2, span, useResults.getState().overview?.totalSize ?? 0) })
}

/** Selects a split, and moves the map if its start is out of view. With `zoom`, also if it is too small to see. */
export async function showSplit(
  split: number,
  { zoom = false, tab }: { zoom?: boolean; tab?: Tab } = {},
): Promise<void> {
  selectSplit(split)
  if (tab) useView.setState({ tab })
  const outcome = await ask('map.place', { split })
  if (outcome.kind !== 'answered') return
  const { splitStart, splitEnd } = outcome.answer
  const [start, end] = useView.getState().range ?? [0, useResults.getState().overview?.totalSize ?? 0]
  const length = splitEnd - splitStart
  if (zoom && length > 0 && end - start > MAX_SPLITS_IN_VIEW * length) centreOn(splitStart, SPLITS_AROUND * length)
  else if (splitStart < start || splitStart > end) centreOn(splitStart, end - start)
}

/** Selects a byte and the split that holds it, and zooms the map to the lines around it. */
export async function showByte(
  at: FileByte | Extract<ArgsOf<'map.place'>, { byte: number }>,
  tab?: Tab,
): Promise<Failure | undefined> {
  const outcome = await ask('map.place', at)
  if (outcome.kind !== 'answered') return outcome.kind === 'failed' ? outcome.failure : undefined
  const { split, file, offset, byte } = outcome.answer
  selectSplit(split, { file, offset })
  centreOn(byte, 2 * BYTES_AROUND)
  if (tab) useView.setState({ tab })
}
