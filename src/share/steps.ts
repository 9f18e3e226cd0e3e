// Steps and a write can name columns, and a write names its output.
import type { Setup } from '../core/model/scenario'
import { readsText } from '../core/readers/traits'
import type { Input } from '../core/splits/input'

export function columnsNamedIn({ steps = [], write }: Setup): string[] {
  const hashed = steps.flatMap((step) => (step.op === 'repartition' && step.columns) || [])
  return [...hashed, ...(write?.partitionBy ?? [])]
}

/** Neutral files lie in no partition folders, so steps and a write that go by those cannot be shared without names. */
export function namesFolderColumn(setup: Setup, { files }: Input): boolean {
  const folders = columnsNamedIn(setup).map((name) => `/${name.toLowerCase()}=`)
  return folders.some((folder) => files.some(({ path }) => path.toLowerCase().includes(folder)))
}

/** `setup` with a neutral name for each column of its steps and its write. The schema declares them. */
export function withNeutralColumns(setup: Setup, input: Input): Setup {
  const { read, steps, write, valueCounts = {} } = setup
  if (namesFolderColumn(setup, input)) return { ...setup, steps: undefined, write: undefined, valueCounts: undefined }
  const isText = readsText(read)
  const names = [...new Set(columnsNamedIn(setup).map((name) => name.toLowerCase()))]
  const neutral = (name: string): string =>
    isText && /^value$/i.test(name) ? 'value' : `column${names.indexOf(name.toLowerCase()) + 1}`
  const counts = Object.entries(valueCounts).filter(([name]) => names.includes(name.toLowerCase()))
  // Spark refuses to partition by every column, so the schema has one more.
  const schema = ['value', ...names.map(neutral)].map((name) => `${name} string`).join(', ')
  return {
    ...setup,
    read: names.length === 0 || isText ? read : { ...read, schema },
    steps: steps?.map((step) => (step.op === 'repartition' ? { ...step, columns: step.columns?.map(neutral) } : step)),
    write: write && { ...write, partitionBy: write.partitionBy?.map(neutral) },
    valueCounts: counts.length > 0 ? Object.fromEntries(counts.map(([name, n]) => [neutral(name), n])) : undefined,
  }
}
