import { t } from '@lingui/core/macro'
import type { OptionFindings } from '../../core/readers/data-frame/options/findings'
import type { Wording } from './words'

export const OPTION_WORDING: Wording<OptionFindings> = {
  ignoredOption({ reader, ...values }, mark) {
    const option = mark.name(values.option)
    return {
      title: t`${reader} ignores an option.`,
      body: [t`It has no option named ${option}, and Spark gives no warning.`],
    }
  },
}
