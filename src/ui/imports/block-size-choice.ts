import { locate } from '../../core/fs/namespace'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import type { Setting } from '../../core/model/settings/setting'
import { blockSizeSetting } from '../../core/splits/block-size'
import type { PastePreview } from '../../worker/queries/imports'

/** A listing takes the block size that the user has set for its store, unless they ask for the default. */
export interface BlockSizeChoice {
  row: Setting<number>
  /** What the setup holds now, if anything. */
  text?: string
}

/** There is no choice where the listing or the settings pasted with it give the block size. */
export function blockSizeChoiceOf({ listing, settings }: PastePreview, setup: Setup): BlockSizeChoice | undefined {
  if (!listing?.defaultBlockCount) return undefined
  const row = blockSizeSetting(locate(listing.destinations[0].to).store.split(':')[0])
  if (settings && new Conf({ ...setup, conf: settings.conf }).text(row) !== undefined) return undefined
  return { row, text: new Conf(setup).text(row) }
}
