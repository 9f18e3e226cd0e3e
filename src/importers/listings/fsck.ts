import { UNNAMED_HDFS } from '../../core/fs/made-up-places'
import { checkLimit } from '../../core/model/limits'
import { IMPORT_LIMITS } from '../limits'
import type { Line } from '../lines'
import { layOut, type ListedBlock } from './fsck-blocks'
import type { ListingFormat } from './listing-format'
import { uriOf } from './uris'

// A name can hold anything, so the last "N bytes, …" of a line is the one that counts.
const FILE =
  /^(\/.*)\s(\d{1,15})\sbytes,\s(?:replicated:\sreplication=\d+,\s|erasure-coded:\spolicy=(\S+),\s)?(\d+)\sblock\(s\)(?::|,\sOPENFORWRITE:)/s
const OTHER = /^(\/.*)\s<(dir|symlink)>$/s
const BLOCK =
  /^(\d+)\.\s+(?=\S{0,200}blk_)(?:(?!\slen=).)*\slen=(\d{1,15})(?:\s+(?:MISSING!|\w*repl=\d+)){0,2}(?:\s+\[(.*)\])?$/
/** `DatanodeInfoWithStorage[host:port,…]`, `/rack/host:port` or `host:port`; a striped block puts its id in front. */
const REPLICA = /^(?:blk_-?\d+:)?(?:\w+\[)?(?:(\/[^,]*)\/)?([^/,]+):\d+(?:[,(\]]|$)/
const WRAPPED_BLOCK = /^\d+\.\s+\S{0,200}blk_.*[[,]$/
const REPLICAS_GO_ON = /^[^\s:]+:\d+([,(\]]|$)|^blk_-?\d+:|^\]$/
/** The totals after the last file. They stop short of a warning about files that were left out. */
const REPORT = /^\.*[A-Z][A-Za-z\s'()-]+:(?!.*being written)(\s.*)?$|^[*-]+$/
const WARNING = /^\/.*:\s+(CORRUPT|MISSING|Under replicated|Replica placement)\s/
const NAME_NODE = /^Connecting to namenode via https?:\/\/((?:[a-z\d-]+\.)*[a-z][a-z\d-]*|[\d.]+)[:/]/i

interface OpenFile {
  path: string
  size: number
  blockCount: number
  policy?: string
  blocks: ListedBlock[]
  line: Line
}

export const fsck: ListingFormat = {
  name: 'hdfs fsck -files',
  command: /\b(hdfs|hadoop)\s+fsck\b/,
  signature: /^(Connecting to namenode|FSCK started by) /,
  summary:
    /^(FSCK (started by|ended at)|The filesystem under path|MISSING \d+ blocks|Under replicated|Replica placement) /,
  isEntry: (text) => FILE.test(text) || OTHER.test(text) || BLOCK.test(text),
  resemblesEntry: /^\/.*\s(\d+\sb|bytes,)|\sblock\(s\):|^\d+\.\s+\S*(BP-|blk_)|\slen=\d/,

  open(listing) {
    let store = UNNAMED_HDFS
    let file: OpenFile | undefined
    let blockCount = 0
    let isInReport = false
    /** A block's line whose list of replicas goes on in the next. */
    let wrapped: Line | undefined
    // One string for each host, however many blocks name it.
    const hostNames = new Map<string, string>()

    function closeFile(): void {
      if (!file) return
      const { path, size, blocks, line } = file
      const isWhole = blocks.length >= file.blockCount
      if (!isWhole && blocks.length > 0) listing.skip(line, 'blocksCut')
      listing.file({ path, size, ...layOut(file, isWhole) }, line)
      file = undefined
    }

    function closeWrapped(): void {
      if (wrapped) listing.skip(wrapped, 'unreadable')
      wrapped = undefined
    }

    function hostsIn(list: string): string[] | undefined {
      const replicas = list === '' ? [] : list.split(/,\s/).map((replica) => REPLICA.exec(replica))
      if (!replicas.every((replica) => replica !== null)) return undefined
      return replicas.map(([, rack, host]) => {
        if (rack) listing.racks.set(host, rack)
        if (!hostNames.has(host)) hostNames.set(host, host)
        return hostNames.get(host)!
      })
    }

    function readBlock([text, index, length, list]: RegExpExecArray): boolean {
      const hosts = list === undefined ? (text.endsWith('MISSING!') ? [] : undefined) : hostsIn(list)
      if (Number(index) !== file?.blocks.length || (list !== undefined && !hosts)) return false
      checkLimit(IMPORT_LIMITS.blocks, ++blockCount)
      file.blocks.push({ length: Number(length), hosts })
      return true
    }

    return {
      read(line) {
        if (wrapped && REPLICAS_GO_ON.test(line.text)) {
          wrapped.text += wrapped.text.endsWith(',') ? ` ${line.text}` : line.text
          const whole = BLOCK.exec(wrapped.text)
          if (whole && readBlock(whole)) wrapped = undefined
          return true
        }
        closeWrapped()
        const block = BLOCK.exec(line.text)
        if (block) return readBlock(block)
        if (WRAPPED_BLOCK.test(line.text)) {
          wrapped = { ...line }
          return true
        }
        const [, path, size, policy, count] = FILE.exec(line.text) ?? []
        const [, otherPath, type] = (!path && OTHER.exec(line.text)) || []
        if (!path && !type) {
          const host = NAME_NODE.exec(line.text)?.[1]
          if (host) store = `hdfs://${host.toLowerCase()}`
          isInReport ||= /^\.*Status: (HEALTHY|CORRUPT)$/.test(line.text)
          return !!host || WARNING.test(line.text) || (isInReport && REPORT.test(line.text))
        }
        closeFile()
        if (type === 'dir') listing.folder(uriOf(otherPath, store, listing.madeUp), line)
        else if (type) listing.skip(line, 'link')
        else
          file = {
            path: uriOf(path, store, listing.madeUp),
            size: Number(size),
            blockCount: Number(count),
            policy,
            blocks: [],
            line,
          }
        return true
      },
      finish() {
        closeWrapped()
        closeFile()
      },
    }
  },
}
