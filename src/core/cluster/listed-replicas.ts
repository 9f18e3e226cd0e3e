import { oncePer } from '../model/recent'
import type { Input } from '../splits/input'
import { hasReplicas } from './replicas'

/** What an input's files say of their own replicas. */
interface ListedReplicas {
  fileIndexes: number[]
  hosts: string[]
  /** Whether one of those files has a block that no host holds, or would at some block size. */
  mayLackHosts: boolean
  /** Whether some HDFS file names no replicas, and so leaves them to the cluster. */
  hasUnlisted: boolean
}

/** Gathered once for an input, so that a slider step does not walk a million files' blocks. */
export const listedReplicasOf = oncePer((input: Input): ListedReplicas => {
  const hosts = new Set<string>()
  const fileIndexes: number[] = []
  let [mayLackHosts, hasUnlisted] = [false, false]
  input.files.forEach((file, fileIndex) => {
    const { blocks, size, blockSize = 1 } = file.node
    if (!hasReplicas(file)) return
    if (!blocks) return void (hasUnlisted = true)
    fileIndexes.push(fileIndex)
    mayLackHosts ||= blocks.length * blockSize < size || blocks.some((block) => !block.hosts?.length)
    for (const block of blocks) for (const host of block.hosts ?? []) hosts.add(host)
  })
  return { fileIndexes, hosts: [...hosts], mayLackHosts, hasUnlisted }
})
