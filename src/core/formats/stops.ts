// An ignored exception leaves no other trace, and to look for it again would take a whole read. So readers log it.
import type { DamageError } from '../codecs/damage'
import { Recent } from '../model/recent'
import type { InputFile } from '../splits/input'
import type { FileSplit } from './file-access'
import type { Format } from './format'
import type { Scans } from './scans'

/** How a reader ended before its data did. */
export interface Stop {
  /** `ignored` is by ignoreCorruptFiles. `unnoticed` is a decoder that gives up without an exception. */
  outcome: 'fails' | 'ignored' | 'unnoticed'
  exception?: { javaClass: string; message: string }
  /** How many records it gave first. */
  recordCount: number
}

/** `unnoticed`: Spark stops before the data does, and takes that for the end of the file. */
type DamageMet = DamageError | 'unnoticed'

const MAX_STOPS_PER_FILE = 20_000

class FileLogs extends WeakMap<object, { stops: Recent<string, Stop>; damage: Map<string, DamageMet> }> {}

/** A file's log goes when its bytes do. */
const ownerOf = ({ node }: InputFile): object => node.source ?? node

/** The session's log of stops and damage, as it concerns one format. */
export class StopLog {
  private readonly files: FileLogs

  constructor(
    scans: Scans,
    private readonly format: Pick<Format, 'id' | 'access'>,
  ) {
    this.files = scans.of(FileLogs)
  }

  note(split: FileSplit, stop: Stop, damage?: DamageMet): void {
    const { file } = split
    const log = this.files.get(ownerOf(file)) ?? { stops: new Recent(MAX_STOPS_PER_FILE), damage: new Map() }
    this.files.set(ownerOf(file), log)
    log.stops.set(this.stopKey(split), stop)
    if (damage) log.damage.set(this.damageKey(file), damage)
  }

  /** Known once any reader of the split has come that far. */
  at(split: FileSplit): Stop | undefined {
    return this.files.get(ownerOf(split.file))?.stops.get(this.stopKey(split))
  }

  /** What any reader of the file has met so far. */
  damageIn(file: InputFile): DamageMet | undefined {
    return this.files.get(ownerOf(file))?.damage.get(this.damageKey(file))
  }

  private stopKey({ file, start, length }: FileSplit): string {
    return [start, length, file.codec?.name, file.checksums?.id, this.format.id].join()
  }

  /** Damage lies in the compressed bytes, so it does not depend on how records end. */
  private damageKey({ codec }: InputFile): string {
    const { isOpenedBySpark, bufferSize } = this.format.access
    return [codec?.name, !!isOpenedBySpark, bufferSize].join()
  }
}
