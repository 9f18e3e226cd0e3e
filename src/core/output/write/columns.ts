// The columns that a write names, and the folders that their values make.
import type { Conf } from '../../model/settings/conf'
import type { FrameInput } from '../../readers/data-frame/data-frame'
import type { Columns } from '../../readers/data-frame/filter/partition-columns'
import { folderIndexesOf } from '../../readers/data-frame/filter/prune'
import { textOf } from '../../readers/data-frame/filter/values'
import { traitsOf } from '../../readers/traits'
import type { Input } from '../../splits/input'
import { columnsOf, dataColumnsOf } from '../../stages/steps/columns'

export interface FrameColumn {
  name: string
  /** In the style of `bigint`, where it is known. */
  type?: string
  /** Its place among the folder columns. Absent for a column inside the files. */
  folderIndex?: number
}

/** A DataFrame's columns, as far as they are known without decoding a row. */
export class FrameSchema {
  private readonly columns: Columns
  readonly folderColumns: FrameColumn[]

  constructor(
    readonly input: FrameInput,
    private readonly conf: Conf,
    /** Absent where only the rows could tell. */
    readonly dataColumns: FrameColumn[] | undefined,
  ) {
    this.columns = columnsOf(input, conf)
    this.folderColumns = this.columns.partitionNames.map((name, folderIndex) => ({ name, folderIndex }))
    this.dataColumns = dataColumns?.filter(({ name }) => this.columns.indexOf(name) < 0)
  }

  isSame(a: string, b: string): boolean {
    return this.columns.isSame(a, b)
  }

  /** Absent for a name that is known to be no column. */
  find(name: string): FrameColumn | undefined {
    const known = [...this.folderColumns, ...(this.dataColumns ?? [{ name }])]
    return known.find((column) => this.isSame(column.name, name))
  }

  typeOf({ type, folderIndex }: FrameColumn): string | undefined {
    if (folderIndex === undefined) return type
    const column = this.columns.at(folderIndex)
    return column.type === 'decimal' ? `decimal(38,${column.scale ?? 0})` : column.type
  }

  /** The number that the user gave for a column inside the files. */
  valueCountOf({ name }: FrameColumn): number | undefined {
    return Object.entries(this.conf.setup.valueCounts ?? {}).find(([given]) => this.isSame(given, name))?.[1]
  }

  /** For each partition folder, the name that a write gives to the folder of its value. */
  writtenNamesOf({ name, folderIndex }: FrameColumn): string[] {
    const column = this.columns.at(folderIndex!)
    const names = column.values.map((value) => {
      const text = value === null ? '' : textOf(value, column)
      return `${escapePathName(name)}=${text === '' ? '__HIVE_DEFAULT_PARTITION__' : escapePathName(text)}`
    })
    return Array.from(column.valueIndexes, (index) => names[index])
  }

  /** For each file, its place among the partition folders. */
  folderIndexes(): Uint32Array {
    return folderIndexesOf(this.input)
  }
}

/** As Spark's ExternalCatalogUtils. */
export function escapePathName(name: string): string {
  // eslint-disable-next-line no-control-regex -- Spark escapes them
  return name.replace(/[\x01-\x1f"#%'*/:=?\\\x7f{[\]^]/g, (character) => {
    return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
  })
}

/** Absent for an RDD. */
export async function frameSchemaOf(input: Input, conf: Conf): Promise<FrameSchema | undefined> {
  if (!traitsOf(conf.setup.read).isDataFrame) return undefined
  return new FrameSchema(input as FrameInput, conf, await dataColumnsOf(input, conf))
}

/** Numbers the combinations of values that the files have in some folder columns. */
export class FolderKeys {
  private readonly keys?: Uint32Array
  /** For each key, the written name of its value in each of the columns. */
  private readonly names: string[][] = []
  /** For each key, a file that has it. */
  readonly files: number[] = []

  constructor(
    schema: FrameSchema | undefined,
    private readonly columns: FrameColumn[],
  ) {
    if (!schema || columns.length === 0) return
    const namesByColumn = columns.map((column) => schema.writtenNamesOf(column))
    const [byPath, byFolder] = [new Map<string, number>(), new Map<number, number>()]
    this.keys = schema.folderIndexes().map((folder, file) => {
      if (byFolder.has(folder)) return byFolder.get(folder)!
      const names = namesByColumn.map((all) => all[folder])
      const path = names.join('/')
      if (!byPath.has(path)) {
        byPath.set(path, this.names.push(names) - 1)
        this.files.push(file)
      }
      byFolder.set(folder, byPath.get(path)!)
      return byPath.get(path)!
    })
  }

  keyOf(fileIndex: number): number {
    return this.keys?.[fileIndex] ?? 0
  }

  /** The folder that the columns give to a key's rows. */
  folderOf(key: number, columns: FrameColumn[]): string {
    const nameOf = ({ name, folderIndex }: FrameColumn): string =>
      folderIndex === undefined
        ? `${escapePathName(name)}=*`
        : this.names[key][this.columns.findIndex((column) => column.folderIndex === folderIndex)]
    return columns.map(nameOf).join('/')
  }
}
