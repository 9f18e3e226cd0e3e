import type { Setup } from '../core/model/scenario'
import { withCoresFrom } from '../core/model/settings/with-cores'
import { withCall, type InputCall } from '../core/readers/input-call'
import type { Listing } from './listings/listing'
import { modelledName, type ImportedSettings } from './settings/keep-modelled'

export interface ListingSetup extends Pick<Listing, 'racks'> {
  call: InputCall
}

export function withListing(setup: Setup, { call, racks }: ListingSetup): Setup {
  return { ...withCall(setup, call), racks: racks ? { ...setup.racks, ...racks } : setup.racks }
}

/** Each imported setting takes the place of all its other spellings. */
export function withSettings(setup: Setup, { conf, spark }: Pick<ImportedSettings, 'conf' | 'spark'>): Setup {
  const replaced = new Set(Object.keys(conf).map(modelledName))
  const base = withCoresFrom(setup, conf)
  const others = Object.entries(base.conf).filter(([key]) => !replaced.has(modelledName(key)))
  return {
    ...base,
    ...(spark && { spark: spark.release }),
    conf: { ...Object.fromEntries(others), ...conf },
  }
}
