import { plural, t } from '@lingui/core/macro'
import type { CountFindings } from '../../core/explain/findings/count'
import { formatSize } from '../../core/model/sizes'
import type { Wording } from './words'

export const COUNT_WORDING: Wording<CountFindings> = {
  giantLine: () => ({
    title: t`A line is 2 GiB or longer.`,
    body: [t`No Java array can hold it, so the task that reads it fails. The counts here take it as one record.`],
  }),

  expansion({ compressedBytes, expandedBytes, fileCount }) {
    const [compressed, expanded] = [formatSize(compressedBytes), formatSize(expandedBytes)]
    const ratio = (expandedBytes / compressedBytes).toLocaleString('en-US', { maximumSignificantDigits: 2 })
    return {
      title: t`${compressed} expands to ${expanded}.`,
      body: [
        plural(fileCount, {
          one: `That is ${ratio} times the stored size of the compressed file, and Spark plans by the stored size alone.`,
          other: `That is ${ratio} times the stored size of the compressed files, and Spark plans by the stored size alone.`,
        }),
      ],
    }
  },
}
