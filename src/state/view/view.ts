import { create } from 'zustand'

export const TABS = ['paths', 'splits', 'bytes', 'tasks', 'save'] as const
export type Tab = (typeof TABS)[number]

/** A byte of the input: the file's index in the listing, and the offset in it. */
export interface FileByte {
  file: number
  offset: number
}

/** The terms of a formula that have a span on the map. */
export interface Highlight {
  label: string
  bytes: number
}

/** What is looked at, apart from the scenario. */
export interface View {
  tab: Tab
  /** Shared by the map, the close-up, the table and the other tabs. It can lie past the last split, and then means the last. */
  split: number
  /** Set when one byte was pointed at, within the selected split or among its records. */
  byte?: FileByte
  /** The part of the input's axis that the map shows; `null` for all of it. */
  range: [start: number, end: number] | null
  /** The partition whose records are open under the table. */
  openPartition?: number
  highlight?: Highlight
  /** The name of a slider that a lesson points at. */
  spotlight?: string
}

/** Split 1 starts at the first edge, which is the one worth seeing. */
const FRESH = { split: 1, byte: undefined, range: null, openPartition: undefined }

export const useView = create<View>(() => ({ tab: 'splits', ...FRESH }))

export function resetView(): void {
  useView.setState(FRESH)
}

export function showTab(tab: Tab): void {
  useView.setState({ tab })
}

export function selectSplit(split: number, byte?: FileByte): void {
  useView.setState({ split, byte })
}
