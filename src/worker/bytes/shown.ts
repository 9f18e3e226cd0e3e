import { decodeText } from '../../core/model/bytes/utf8'
import type { FileNode } from '../../core/fs/namespace'
import type { Input } from '../../core/splits/input'
import { readerOf } from '../../core/readers/readers'
import type { Snapshot } from '../session'
import type { FormatName } from '../../core/formats/table'

export interface FileFacts {
  index: number
  path: string
  size: number
  origin: FileNode['origin']
  hasBytes: boolean
  codec?: string
}

export function factsOf({ files }: Input, index: number): FileFacts {
  const { path, node, codec } = files[index]
  return { index, path, size: node.size, origin: node.origin, hasBytes: !!node.source, codec: codec?.name }
}

export type Selection = { split: number } | { file: number; offset: number }

export interface Shown {
  file: FileFacts
  offset: number
  /** The split that holds the offset, unless the plan leaves the file out. */
  split?: { index: number; partition: number; start: number; length: number; previousStart?: number }
  hasKeys: boolean
  format: FormatName
  hasLines: boolean
  delimiter?: string
  bufferSize: number
}

/** The file and the byte that a selection stands for, in an input that has files. A place past the end means the last. */
export function shownFor({ input, plan, reading, conf }: Snapshot, selection: Selection): Shown {
  const { splits, packing } = plan
  const chosen = 'split' in selection && splits.count > 0 ? splits.nearest(selection.split) : undefined
  const at = 'file' in selection ? selection : { file: chosen?.fileIndex ?? 0, offset: chosen?.start ?? 0 }
  const file = factsOf(input, Math.min(at.file, input.files.length - 1))
  const offset = Math.max(0, Math.min(at.offset, file.size - 1))
  const split = splits.countIn(file.index) > 0 ? splits.at(splits.indexAt(file.index, offset)) : undefined
  const { name, lines, access } = reading.format
  return {
    file,
    offset,
    split: split && {
      index: split.index,
      partition: packing.partitionOf(split.index),
      start: split.start,
      length: split.length,
      previousStart: split.start > 0 ? splits.at(split.index - 1).start : undefined,
    },
    hasKeys: readerOf(conf).hasKeys,
    format: name,
    hasLines: !!lines,
    delimiter: lines?.delimiter && decodeText(lines.delimiter),
    bufferSize: access.bufferSize,
  }
}
