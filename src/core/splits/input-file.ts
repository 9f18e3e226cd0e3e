import type { Codec } from '../codecs/table'
import type { Checksums } from '../fs/checksums'
import type { FileStatus } from '../fs/list-status'
import type { FileNode, FolderNode } from '../fs/namespace'

/** What the files of one listing share. */
export interface Listed {
  statuses: readonly FileStatus[]
  placementBySize(index: number): number
}

/** A file of a listing. There may be a million, so it holds no copy of what its status has. */
export class InputFile implements FileStatus {
  constructor(
    private readonly listed: Listed,
    private readonly index: number,
    readonly codec: Codec | undefined,
  ) {}

  get status(): FileStatus {
    return this.listed.statuses[this.index]
  }

  get path(): string {
    return this.status.path
  }

  get name(): string | undefined {
    return this.status.name
  }

  get parent(): FolderNode | undefined {
    return this.status.parent
  }

  get scheme(): string {
    return this.status.scheme
  }

  get node(): FileNode {
    return this.status.node
  }

  get checksums(): Checksums | undefined {
    return this.status.checksums
  }

  /** Which of a cluster's placements its first block takes, where the cluster places by size. */
  get placementBySize(): number {
    return this.listed.placementBySize(this.index)
  }
}
