import { plural, t } from '@lingui/core/macro'
import type { FormatsRefusals } from '../../core/formats/refusals'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Sentences } from './sentences'

const lastByteOf = (size: number): string => formatCount(Math.max(0, size - 1))

export const FORMATS_SENTENCES: Sentences<FormatsRefusals> = {
  droppedBytesGone: ({ path }) => t`The bytes of ${path} are not here. Drop it again to read it.`,
  listedWithoutBytes: ({ path }) => t`The bytes of ${path} are not here. A listing gives sizes only.`,
  codecNotDecoded: ({ codec }) => t`Splitscope cannot decode ${codec}, so it cannot show or count these records.`,
  bufferTooSmall: ({ key, size }) => t`${key} is ${size}, but a buffer holds at least 1 byte.`,
  wholeFileTooLarge: () => t`This reader makes one record of a file, and no task can hold one of 2 GiB.`,
  recordsNotText: () => t`The records of this format are not text, so Splitscope cannot write them.`,
  footerTooLarge({ path, maxBytes, maxValues, maxNesting }) {
    const [size, count] = [formatSize(maxBytes), formatCount(maxValues)]
    return t`The footer of ${path} is too large to read. The limits are ${size}, ${count} values and ${maxNesting} levels of nested columns.`
  },
  footerCodec: ({ path, codec }) =>
    t`The footer of ${path} is compressed with ${codec}, which Splitscope cannot read, so its rows are not counted.`,
  inputEmpty: () => t`The input has no bytes.`,
  pastInputEnd({ size }) {
    const last = lastByteOf(size)
    return plural(size, {
      one: `The input has # byte, so its last is byte ${last}.`,
      other: `The input has # bytes, so its last is byte ${last}.`,
    })
  },
  pastFileEnd({ name, size }) {
    const last = lastByteOf(size)
    return plural(size, {
      one: `${name} has # byte, so its last is byte ${last}.`,
      other: `${name} has # bytes, so its last is byte ${last}.`,
    })
  },
}
