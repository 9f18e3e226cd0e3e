// Delta, Iceberg and Hudi keep a log beside their data files, which says which of them are live.
import { locate, type FolderNode, type Namespace, type Node } from '../../fs/namespace'
import { nameOf } from '../../fs/path'

export type TableLog = 'delta' | 'iceberg' | 'hudi'

export interface LoggedTable {
  table: TableLog
  /** The folder that holds the log. */
  path: string
}

interface LogRow {
  table: TableLog
  /** An entry of the table's folder. */
  name: string
  /** Where that name is a common one, something in the entry must be named like this. */
  holds?: RegExp
}

const LOGS: LogRow[] = [
  { table: 'delta', name: '_delta_log' },
  { table: 'iceberg', name: 'metadata', holds: /\.metadata\.json(\.gz)?$|^version-hint\.text$|^snap-.*\.avro$/ },
  { table: 'hudi', name: '.hoodie' },
  // Each partition folder has one, so a part of a table is known without its root.
  { table: 'hudi', name: '.hoodie_partition_metadata' },
]

/** The folders that show a log by their name alone, as in a listing that did not enter them. */
export const LOG_FOLDERS = LOGS.filter(({ holds }) => !holds).map(({ name }) => name)

export const isLogFolder = (path: string): boolean => LOG_FOLDERS.includes(nameOf(path))

function logIn({ children }: FolderNode): TableLog | undefined {
  return LOGS.find(({ name, holds }) => {
    const entry = children.get(name)
    if (!entry || !holds) return !!entry
    return entry.type === 'folder' && [...entry.children.keys()].some((inner) => holds.test(inner))
  })?.table
}

/** The tables that these files or folders are, or lie in. */
export function tablesAround(namespace: Namespace, uris: Iterable<string>): LoggedTable[] {
  const logs = new Map<FolderNode, TableLog | undefined>()
  const tables: LoggedTable[] = []
  for (const uri of uris) {
    const { store, names } = locate(uri)
    let node: Node | undefined = namespace.stores.get(store)
    for (let depth = 0; node?.type === 'folder'; node = node.children.get(names[depth++])) {
      if (!logs.has(node)) {
        const table = logIn(node)
        logs.set(node, table)
        if (table) tables.push({ table, path: `${store}/${names.slice(0, depth).join('/')}` })
      }
      if (logs.get(node)) break
    }
  }
  return tables
}
