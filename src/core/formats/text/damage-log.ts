import type { ByteSource } from '../../model/bytes/source'
import { isOpenedBySpark, type RecordFormat } from '../format'
import type { InputFile } from '../../splits/input'
import type { DamageError } from '../../codecs/damage'

/** `unnoticed`: Spark stops before the data does, and takes that for the end of the file. */
type DamageMet = DamageError | 'unnoticed'

// Readers leave a note here because an ignored error leaves no other trace, and looking again would take a whole read.
const notes = new WeakMap<ByteSource, Map<string, DamageMet>>()

const keyOf = ({ codec }: InputFile, format: RecordFormat): string =>
  [codec?.name, isOpenedBySpark(format), format.bufferSize].join()

export function noteDamage(file: InputFile, format: RecordFormat, damage: DamageMet): void {
  const source = file.node.source!
  notes.set(source, (notes.get(source) ?? new Map()).set(keyOf(file, format), damage))
}

/** What any reader of the file has met so far. */
export function damageIn(file: InputFile, format: RecordFormat): DamageMet | undefined {
  return notes.get(file.node.source!)?.get(keyOf(file, format))
}
