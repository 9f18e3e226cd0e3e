import { formatCount } from '../../core/model/sizes'
import { i18n } from '../../wording/i18n'

/** A count for a label with little room. From a million on it is rounded, as in "104 billion" or "104B". */
export function shortCount(count: number, compactDisplay: 'short' | 'long'): string {
  return count < 1e6 ? formatCount(count) : i18n.number(count, { notation: 'compact', compactDisplay })
}
