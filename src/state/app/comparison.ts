import { create } from 'zustand'
import type { Column } from '../../worker/queries/advice'
import { useTemporary } from '../workspace/temporary'

interface Comparison {
  isOpen: boolean
  against: 'readers' | 'pinned'
  /** Measured when it was pinned, so that it holds whatever becomes of its files. */
  pinned?: Column
}

export const useComparison = create<Comparison>(() => ({ isOpen: false, against: 'readers' }))

// A pin must not carry a lesson's or a link's settings into the user's own, nor the other way.
useTemporary.subscribe(() => useComparison.setState({ pinned: undefined }))
