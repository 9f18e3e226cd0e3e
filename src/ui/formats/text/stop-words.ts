import type { Stop } from '../../../core/formats/stops'
import { visible } from '../../shared/text'

/** The exception as Java prints it. */
export function exceptionOf({ exception }: Stop): string {
  return visible([exception!.javaClass, exception!.message].filter(Boolean).join(': '))
}
