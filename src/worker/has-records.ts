import type { Format } from '../core/formats/format'
import { oncePer } from '../core/model/recent'
import type { Input } from '../core/splits/input'
import { tallyOf } from '../core/splits/tally'

const layoutFormatsOf = oncePer(({ files }: Input) => {
  const names = new Set<string>()
  for (const { node } of files) if (node.layout) names.add(node.layout.format)
  return names
})

/** Whether any file can be counted. For a listing none can, and the screen leaves out what would show records. */
export function hasRecords(input: Input, format?: Format): boolean {
  return tallyOf(input).withBytes > 0 || (!!format?.layoutOf && layoutFormatsOf(input).has(format.name))
}
