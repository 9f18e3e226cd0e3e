// Sentences about row groups and stripes that findings and advice share.
import { t } from '@lingui/core/macro'
import type { ColumnarName } from '../core/model/layout'
import { formatSize } from '../core/model/sizes'
import { asCode } from './as-code'

const SIZE_OPTIONS: Record<ColumnarName, string> = { parquet: 'parquet.block.size', orc: 'orc.stripe.size' }

/** The writer's option, as it is written in the call. */
export const sizeOption = (format: ColumnarName, bytes: number): string =>
  asCode(`.option("${SIZE_OPTIONS[format]}", ${bytes})`)

export function rewriteText(format: ColumnarName, bytes: number, code = (text: string): string => text): string {
  const [size, option] = [formatSize(bytes), code(sizeOption(format, bytes))]
  return {
    parquet: () => t`To spread the rows, write the files again with row groups of ${size}: ${option}.`,
    orc: () => t`To spread the rows, write the files again with stripes of ${size}: ${option}.`,
  }[format]()
}

export const modelText = (): string => t`This is a model, from the size that you assumed for files without a footer.`
