import type { Replicas, ScenarioFile } from '../../core/model/scenario'
import { HDFS_BLOCK_SIZE } from '../../core/model/settings/rows/splitting'

export interface ListedBlock {
  length: number
  /** Absent without -locations or -racks. */
  hosts?: string[]
}

interface BlockReport {
  size: number
  blockCount: number
  /** An erasure-coding policy, such as RS-6-3-1024k. Each of its "blocks" is a group, here of six. */
  policy?: string
  blocks: ListedBlock[]
}

function blockSizeOf({ size, blockCount, policy, blocks }: BlockReport): number {
  const perGroup = Number(/-(\d\d?)-\d+-\d+k$/.exec(policy ?? '')?.[1]) || 1
  const minSize = Math.ceil(size / (Math.max(blockCount, 1) * perGroup))
  const longest = Math.ceil(blocks.reduce((max, { length }) => Math.max(max, length), 0) / perGroup)
  if (blockCount > 1 && longest >= minSize) return longest
  // fsck does not say. Every size that holds a lone block splits it alike, and at most one power of two fits several.
  const usual = 2 ** Math.ceil(Math.log2(minSize))
  return blockCount > 1 ? usual : Math.max(usual, HDFS_BLOCK_SIZE.byDefault)
}

/** A file as equal blocks. Where the listed ones are groups or uneven, each takes the hosts of its first byte. */
export function layOut(report: BlockReport, isWhole: boolean): Pick<ScenarioFile, 'blockSize' | 'blocks'> {
  if (report.size === 0) return { blocks: [] }
  const blockSize = blockSizeOf(report)
  if (!isWhole || report.blocks.some(({ hosts }) => !hosts)) return { blockSize }
  const blocks: Replicas[] = []
  let end = 0
  for (const { length, hosts } of report.blocks) {
    end = Math.min(end + length, report.size)
    while (blocks.length * blockSize < end) blocks.push({ hosts })
  }
  return { blockSize, blocks }
}
