import { applying, finding, type Finding } from '../../model/finding'
import { MAX_INT } from '../../model/settings/parsers'
import type { Plan } from '../../splits/plan'
import type { WholeFilesReasons } from './whole-text-files'

export interface WholeFilesFindings {
  fileTooLargeForRecord: { size: number }
  largeRecord: { size: number }
  fewerGroups: { minPartitions: number; partitionCount: number; cause: 'fileCount' | 'overfullGroups' }
}

declare module '../../model/finding' {
  interface Findings extends WholeFilesFindings {}
}

const LARGE_RECORD_BYTES = 256 * 2 ** 20

export function findingsOf({ reasons, packing: { partitionCount } }: Plan<WholeFilesReasons>): Finding[] {
  const { largestSize: size, minPartitions, fileCount } = reasons
  const cause = partitionCount === fileCount ? 'fileCount' : 'overfullGroups'
  const getsFewer = partitionCount > 0 && partitionCount < minPartitions
  return applying(
    size > MAX_INT
      ? finding('fileTooLargeForRecord', 'danger', { size })
      : size >= LARGE_RECORD_BYTES && finding('largeRecord', 'warning', { size }),
    getsFewer && finding('fewerGroups', 'info', { minPartitions, partitionCount, cause }),
  )
}
