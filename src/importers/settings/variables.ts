// Hadoop's Configuration fills in a ${variable} from any other property.
import { MAX_SUBSTITUTIONS, VARIABLE } from '../../core/model/settings/conf'
import { hasSecretName, holdsCredentials } from './secrets'

/** A host, a port, a size or a path, or further variables. */
const PLAIN_VALUE = /^[\w.:/${}-]{1,255}$/

/** Whether a property that is not kept itself may become a part of one that is. */
export function mayFillIn(key: string, value: string): boolean {
  return !hasSecretName(key) && PLAIN_VALUE.test(value) && !holdsCredentials(value)
}

/** It gives `undefined` where a variable has no value, or leads back to itself. */
export function expand(value: string, valueOf: (name: string) => string | undefined): string | undefined {
  for (let round = 0; round <= MAX_SUBSTITUTIONS; round++) {
    const [variable, name] = VARIABLE.exec(value) ?? []
    if (!variable) return value
    const filling = valueOf(name)
    if (filling === undefined) return undefined
    value = value.replace(variable, () => filling)
  }
  return undefined
}
