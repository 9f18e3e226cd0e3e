import type { Count } from '../../formats/reading'
import { applying, finding, type Finding } from '../../model/finding'

export interface CountFindings {
  /** A place inside the line. */
  giantLine: { file: number; offset: number }
  /** Of the compressed files. */
  expansion: { fileCount: number; compressedBytes: number; expandedBytes: number }
}

declare module '../../model/finding' {
  interface Findings extends CountFindings {}
}

/** What the count of records has come across. A total is given only once it `isFinal`. */
export function countFindings(count: Count, compressedFileCount: number, isFinal: boolean): Finding[] {
  const { giantLine, compressedBytes, expandedBytes } = count
  return applying(
    giantLine && finding('giantLine', 'danger', giantLine),
    isFinal &&
      expandedBytes > 0 &&
      finding('expansion', 'info', { fileCount: compressedFileCount, compressedBytes, expandedBytes }),
  )
}
