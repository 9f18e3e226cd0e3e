import { nameOf } from '../path'
import type { Release } from '../../model/scenario'
import { conflictingColumns, conflictingRoots, failedAssertion, repeatedColumns } from './errors'

/** Folders named `column=value`, and the columns that they give the DataFrame. */
interface PartitionFolders {
  columns: string[]
  /** Each folder's values are as its path spells them. */
  folders: Array<{ path: string; values: string[] }>
}

interface Parsed {
  folder: string
  columns: string[]
  values: string[]
  /** Where the table seems to start. */
  root: string
}

const isRoot = (path: string): boolean => path.endsWith('/')

export function folderAbove(path: string): string {
  const parent = path.slice(0, path.lastIndexOf('/'))
  return /^[^/]*(\/\/[^/]*)?$/.test(parent) ? `${parent}/` : parent
}

export function unescapePathName(name: string): string {
  return name.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
}

function columnOf(name: string): string | undefined {
  const equals = name.indexOf('=')
  if (equals < 0) return undefined
  if (equals === 0) throw failedAssertion(`Empty partition column name in '${name}'`)
  if (equals === name.length - 1) throw failedAssertion(`Empty partition column value in '${name}'`)
  return unescapePathName(name.slice(0, equals))
}

/** Climbs from a folder to a base path, or to the first plain name above its columns. */
function parse(folder: string, basePaths: ReadonlySet<string>): Parsed[] {
  const columns: string[] = []
  const values: string[] = []
  let at = folder
  for (; !isRoot(at); at = folderAbove(at)) {
    const name = nameOf(at)
    if (name.toLowerCase() === '_temporary') return []
    if (basePaths.has(at)) break
    const column = columnOf(name)
    if (column !== undefined) {
      columns.unshift(column)
      values.unshift(name.slice(name.indexOf('=') + 1))
    } else if (columns.length > 0) break
  }
  return [{ folder, columns, values, root: columns.length > 0 ? at : folder }]
}

function checkColumns(parsed: Parsed[], release: Release): void {
  const spellings = new Map<string, Parsed[]>()
  for (const entry of parsed) {
    const spelling = JSON.stringify(entry.columns)
    if (!spellings.get(spelling)?.push(entry)) spellings.set(spelling, [entry])
  }
  const kinds = [...spellings.values()]
  if (new Set(Array.from(spellings.keys(), (spelling) => spelling.toLowerCase())).size > 1) {
    const shallowFirst = kinds.toSorted(([a], [b]) => a.columns.length - b.columns.length)
    const lists = kinds.map(([{ columns }]) => columns)
    const suspects = shallowFirst.flat().map(({ folder }) => folder)
    throw conflictingColumns(lists, suspects, release)
  }
  const names = parsed[0].columns.map((column) => column.toLowerCase())
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) !== index))
  if (repeated.size > 0) throw repeatedColumns([...repeated], release)
}

/** Spark's partition discovery, over the folders that hold data files. It gives nothing where it finds no column. */
export function discoverPartitions(
  folders: string[],
  basePaths: ReadonlySet<string>,
  allowsManyRoots: boolean,
  release: Release,
): PartitionFolders | undefined {
  const parsed = folders.flatMap((folder) => parse(folder, basePaths))
  const partitions = parsed.filter(({ columns }) => columns.length > 0)
  if (partitions.length === 0) return undefined
  const roots = new Set(parsed.map(({ root }) => root.toLowerCase()))
  if (roots.size > 1 && !allowsManyRoots) throw conflictingRoots([...roots], release)
  checkColumns(partitions, release)
  return { columns: partitions[0].columns, folders: partitions.map(({ folder, values }) => ({ path: folder, values })) }
}
