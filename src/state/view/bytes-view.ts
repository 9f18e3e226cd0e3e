import { create } from 'zustand'
import type { RecordPlace } from '../../core/formats/text/content/comparison'
import type { Spot } from '../../core/formats/text/content/pass'
import { showByte, showSplit } from './places'
import { useView } from './view'

/** A damaged record comes with its place. That of any other spot is looked up. */
export type PlacedSpot = Spot & Partial<RecordPlace>

interface BytesView {
  /** For a compressed file, lines are its expanded records and hex its bytes as stored. */
  mode: 'lines' | 'hex'
  /** A line of a compressed file that a finding points at. */
  spot?: PlacedSpot
}

export const useBytesView = create<BytesView>(() => ({ mode: 'lines' }))

export function showSpot(spot: PlacedSpot, isCompressed: boolean): void {
  useBytesView.setState(isCompressed ? { mode: 'lines', spot: { ...spot } } : { spot: undefined })
  void showByte({ file: spot.file, offset: isCompressed ? 0 : spot.offset }, 'bytes')
}

/** Moves Bytes or the map to a spot, whichever is open. */
export function followSpot(spot: PlacedSpot, isCompressed: boolean, split?: number): void {
  if (useView.getState().tab === 'bytes') showSpot(spot, isCompressed)
  else if (!isCompressed) void showByte({ file: spot.file, offset: spot.offset })
  else if (split !== undefined) void showSplit(split)
}

export function showRecords({ split, partition }: { split: number; partition: number }): void {
  useView.setState({ openPartition: partition })
  void showSplit(split, { tab: 'splits' })
}
