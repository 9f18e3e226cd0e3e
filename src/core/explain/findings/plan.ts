import type { PlannedRead } from '../../formats/content-check'
import type { Finding } from '../../model/finding'
import { readerOf, type Reasons } from '../../readers/readers'
import { settingFindings } from './settings'

/** The findings that need only the plan. They are cheap enough for every step of a slider. */
export function planFindings({ conf, input, plan }: Omit<PlannedRead<Reasons>, 'reading'>): Finding[] {
  return [...readerOf(conf).findings(plan, conf), ...settingFindings({ conf, input })]
}
