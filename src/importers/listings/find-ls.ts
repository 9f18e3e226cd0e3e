// `find -ls`: the inode, the blocks, and then a line of `ls -l` with the whole path.
import { LOCAL } from '../../core/fs/namespace'
import type { ListingFormat } from './listing-format'
import { LONG_ENTRY } from './long-entry'
import { unescape } from './shell-quotes'
import { uriOf } from './uris'

const NUMBERED = /^\d+\s+\d+\s/

export const findLs: ListingFormat = {
  name: 'find -ls',
  command: /\bg?find(?=\s(.*\s)?[-–]ls\b)/,
  isEntry(text, isExpected) {
    // `ls -lis` has the same columns, but prints bare names.
    const path = NUMBERED.test(text) ? LONG_ENTRY.exec(text)?.[4] : undefined
    return path !== undefined && (isExpected || path.split(' -> ')[0].includes('/'))
  },
  resemblesEntry: /^\d+\s+\d+\s+[-dlbcps][-rwxsStT]{9}/,

  open(listing, command) {
    const isShallow = /\s[-–](maxdepth|prune)\b/.test(command?.args ?? '')
    let isFirst = true
    return {
      read(line) {
        const [, type, , size, printed] = LONG_ENTRY.exec(line.text) ?? []
        if (!/^\d{1,15}$/.test(size)) return false
        const path = uriOf(unescape(printed), LOCAL, listing.madeUp)
        if (type === '-') listing.file({ path, size: Number(size) }, line)
        else if (type !== 'd') listing.skip(line, 'link')
        else if (isShallow && !isFirst) listing.subfolder(path, 'unlisted', line)
        else listing.folder(path, line)
        isFirst = false
        return true
      },
    }
  },
}
