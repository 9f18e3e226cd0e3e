// Where a layout comes from: the file's footer, which is read once, or else the layout that a file without bytes carries.
import type { ByteSource } from '../../model/bytes/source'
import { InputError } from '../../model/errors'
import type { ColumnarName } from '../../model/layout'
import { Recent, oncePer } from '../../model/recent'
import type { Release } from '../../model/scenario'
import type { FileStatus } from '../../fs/list-status'
import { FileError, FooterFile, preloadTail, type Footer, type ReadFooter } from './footer'

const READERS: Record<ColumnarName, () => Promise<ReadFooter>> = {
  parquet: async () => (await import('../parquet/footer')).readParquetFooter,
  orc: async () => (await import('../orc/footer')).readOrcFooter,
}

export type Outcome = Footer | FileError

interface Entry {
  outcome: Promise<Outcome>
  known?: Outcome
}

/** Spark's errors differ by release and name the path, so one file can have a few outcomes. */
const MAX_OUTCOMES_PER_FILE = 8

const entriesOf = oncePer((_source: ByteSource) => new Recent<string, Entry>(MAX_OUTCOMES_PER_FILE))

export class Footers {
  constructor(
    readonly format: ColumnarName,
    readonly release: Release,
  ) {}

  /** Absent for a file with neither bytes nor a layout. Callers share the read, so none of them can cancel it. */
  async of(file: FileStatus): Promise<Outcome | undefined> {
    const { source } = file.node
    if (!source) return this.known(file)
    const entries = entriesOf(source)
    const key = this.keyOf(file)
    const entry = entries.get(key) ?? entries.set(key, { outcome: this.read(file.path, source) })
    try {
      return (entry.known = await entry.outcome)
    } catch (error) {
      // A refusal of the footer stands. A read or an import that has failed may work the next time.
      if (!isFooterRefusal(error)) entries.delete(key)
      throw error
    }
  }

  /** The same, if it takes no waiting. */
  known(file: FileStatus): Outcome | undefined {
    const { source, layout } = file.node
    if (source) return entriesOf(source).get(this.keyOf(file))?.known
    return layout?.format === this.format ? { layout } : undefined
  }

  /** Begins a read that will soon be needed. Whoever needs it meets its failure. */
  readAhead(file: FileStatus): void {
    if (file.node.source?.size && !this.known(file)) this.of(file).catch(() => {})
  }

  private keyOf({ path }: FileStatus): string {
    return `${this.format} ${this.release} ${path}`
  }

  private async read(path: string, source: ByteSource): Promise<Outcome> {
    const release = preloadTail(source)
    try {
      const readFooter = await READERS[this.format]()
      return await readFooter(new FooterFile(this.format, path, source, this.release))
    } catch (error) {
      if (error instanceof FileError) return error
      throw error
    } finally {
      release?.()
    }
  }
}

/** The footer may be sound, but Splitscope cannot read it. */
export const isFooterRefusal = (error: unknown): boolean =>
  error instanceof InputError && ['footerTooLarge', 'footerCodec'].includes(error.refusal.code)
