// The columns that Spark infers for CSV, where the files leave no doubt about them.
import { decodeText } from '../../model/bytes/utf8'
import type { Setup } from '../../model/scenario'
import { flagOf, optionOf } from '../../model/settings/read-options'
import type { Input } from '../../splits/input'

/** docs/steps.md states it. */
const MAX_FILES = 100
const MAX_LINE_BYTES = 16 * 1024
const PLAIN_OPTIONS = ['header', 'inferschema', 'sep', 'delimiter']

/** Absent unless every file starts with a line of unquoted fields that gives the same names. */
export async function csvNamesOf({ files }: Input, setup: Setup): Promise<string[] | undefined> {
  const separator = (optionOf(setup, 'sep') ?? optionOf(setup, 'delimiter') ?? ',').replace('\\t', '\t')
  const isPlain = Object.keys(setup.read.options ?? {}).every((name) => PLAIN_OPTIONS.includes(name.toLowerCase()))
  if (!isPlain || separator.length !== 1 || files.length > MAX_FILES) return undefined
  const hasHeader = flagOf(setup, 'header')
  let known: string[] | undefined
  for (const { node, codec } of files.filter(({ node }) => node.size > 0)) {
    if (!node.source || codec) return undefined
    const opening = decodeText(await node.source.read(0, Math.min(node.size, MAX_LINE_BYTES)))
    const [, line] = /^\ufeff?([^\r\n"]+)[\r\n]/.exec(node.size < MAX_LINE_BYTES ? `${opening}\n` : opening) ?? []
    if (!line?.trim()) return undefined
    const names = line.split(separator).map((field, nth) => (hasHeader ? field : `_c${nth}`))
    // Spark renames those that are empty or repeated.
    const isRenamed = names.includes('') || new Set(names.map((name) => name.toLowerCase())).size < names.length
    if (isRenamed || (known && known.join(separator) !== names.join(separator))) return undefined
    known = names
  }
  return known
}
