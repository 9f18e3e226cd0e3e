import type { ReadCall, ReadFormat } from '../../../model/scenario'
import { ORC_OPTIONS, PARQUET_OPTIONS } from './columnar'
import { CSV_OPTIONS, JSON_OPTIONS } from './csv'
import type { FormatOptions } from './format-options'
import { TEXT_OPTIONS, withFileOptions } from './text'

const OWN_OPTIONS: Record<ReadFormat, FormatOptions> = {
  text: TEXT_OPTIONS,
  csv: CSV_OPTIONS,
  json: JSON_OPTIONS,
  parquet: PARQUET_OPTIONS,
  orc: ORC_OPTIONS,
}

export function optionsOf({ format = 'text' }: Pick<ReadCall, 'format'>): FormatOptions {
  return withFileOptions(OWN_OPTIONS[format])
}

export type OptionKind = 'modelled' | 'harmless' | 'unmodelled'

/** An option under Spark's own spelling, if the call's format knows it in any letter case. */
export function knownOption(
  read: Pick<ReadCall, 'format'>,
  given: string,
): { name: string; kind: OptionKind } | undefined {
  const { modelled, harmless, unmodelled } = optionsOf(read)
  const lists = { modelled, harmless, unmodelled: Object.keys(unmodelled) }
  for (const kind of Object.keys(lists) as OptionKind[]) {
    const name = lists[kind].find((each) => each.toLowerCase() === given.toLowerCase())
    if (name) return { name, kind }
  }
  return undefined
}
