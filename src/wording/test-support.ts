import { InputError } from '../core/model/errors'
import { loadRefusals, refusalText } from './failures'

await loadRefusals()

// Unit tests check a refusal by the sentence that the user would read.
Object.defineProperty(InputError.prototype, 'message', {
  get(this: InputError) {
    return refusalText(this.refusal)
  },
})
