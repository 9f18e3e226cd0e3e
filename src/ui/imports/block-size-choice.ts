import { locate } from '../../core/fs/namespace'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import type { Setting } from '../../core/model/settings/setting'
import { blockSizeSetting } from '../../core/splits/block-size'
import type { ListingPreview } from '../../worker/queries/imports'

/** A listing takes the block size that the user has set for its store, unless they ask for the default. */
export interface BlockSizeChoice {
  row: Setting<number>
  /** What the setup holds now, if anything. */
  text?: string
}

export function blockSizeChoiceOf({ destinations }: ListingPreview, setup: Setup): BlockSizeChoice {
  const row = blockSizeSetting(locate(destinations[0].to).store.split(':')[0])
  return { row, text: new Conf(setup).text(row) }
}
