import { SparkError } from '../model/errors'

/** Why a compressed file could not be read. */
export type Damage = 'cut' | 'corrupt'

/** The exception that a task fails with on a damaged file. Where Java gives no message, `message` is empty. */
export class DamageError extends SparkError<Damage> {
  constructor(
    javaClass: string,
    message: string,
    override readonly reason: Damage = 'corrupt',
  ) {
    super(javaClass, message, reason)
  }
}

export const endOfInput = (): DamageError => new DamageError('EOFException', 'Unexpected end of input stream', 'cut')
