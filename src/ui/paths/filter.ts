import { traitsOf } from '../../core/readers/traits'
import { updateSetup } from '../../state/scenario/scenario'

/** Sets the glob that the names of files must match, in the way that the chosen reader takes it. */
export function setFilter(glob: string | undefined): void {
  updateSetup((setup) => traitsOf(setup.read).withFilter(setup, glob), 'filter')
}
