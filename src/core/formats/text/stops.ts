// An ignored exception leaves no other trace, and to look for it again would take a whole read.
import { Recent, oncePer } from '../../model/recent'
import type { RecordFormat } from '../format'
import type { FileSplit } from './read-split'

/** How a reader ended before its data did. */
export interface Stop {
  /** `ignored` is by ignoreCorruptFiles. `unnoticed` is a decoder that gives up without an exception. */
  outcome: 'fails' | 'ignored' | 'unnoticed'
  exception?: { javaClass: string; message: string }
  /** How many records it gave first. */
  recordCount: number
}

const STOPS_KEPT = 20_000

const stopsIn = oncePer((_source: object) => new Recent<string, Stop>(STOPS_KEPT))

const stopsOf = ({ file: { node } }: FileSplit): Recent<string, Stop> => stopsIn(node.source ?? node)

const keyOf = ({ file, start, length }: FileSplit, format: RecordFormat): string =>
  JSON.stringify([start, length, file.codec?.name, file.checksums?.id, format])

export function noteStop(split: FileSplit, format: RecordFormat, stop: Stop): void {
  stopsOf(split).set(keyOf(split, format), stop)
}

/** Known once any reader of the split has come that far. */
export function stopOf(split: FileSplit, format: RecordFormat): Stop | undefined {
  return stopsOf(split).get(keyOf(split, format))
}
