import type { Stop } from '../../../core/formats/stops'
import { visible } from '../../shared/text'

/** The exception as Java prints it, to end a sentence with. */
export function exceptionOf({ exception }: Stop): string {
  const printed = [exception!.javaClass, exception!.message].filter(Boolean).join(': ')
  return `“${visible(printed)}”.`
}
