import type { Setup } from '../../core/model/scenario'
import { withOption, writtenOption } from '../../core/model/settings/read-options'
import { updateSetup } from '../../state/scenario/scenario'

/** spark.read has an option for it. For the other readers it stands for a PathFilter class. */
export function filterOf(setup: Setup): string | undefined {
  return setup.read.api === 'dataFrame' ? writtenOption(setup, 'pathGlobFilter') : setup.read.options?.pathFilter
}

export function setFilter(glob: string | undefined): void {
  updateSetup((setup) => {
    if (setup.read.api === 'dataFrame') return withOption(setup, 'pathGlobFilter', glob)
    const { pathFilter: _, ...others } = setup.read.options ?? {}
    const options = glob === undefined ? others : { ...others, pathFilter: glob }
    return { ...setup, read: { ...setup.read, options: Object.keys(options).length > 0 ? options : undefined } }
  }, 'filter')
}
