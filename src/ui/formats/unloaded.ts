import type { FormatView } from './format-view'

const nothing = (): null => null
const noWords = (): string => ''

/** Stands in for a view until its code has come. It shows nothing, so that nothing wrong is shown. */
export const UNLOADED = {
  words: { lane: noWords, recordCount: noWords, recordsHeading: noWords, firstRecordHeading: noWords },
  RecordText: nothing,
  units: { shapes: () => [], describe: noWords },
  bytes: { Actions: nothing, Content: nothing },
} satisfies FormatView
