import type { ReadCall, Setup } from '../model/scenario'
import { Conf, withSetting } from '../model/settings/conf'
import { RECURSIVE } from '../model/settings/rows/listing'

/** A reader and its path, with no option, schema or filter. */
export interface InputCall extends Pick<ReadCall, 'api' | 'format' | 'path'> {
  /** Whether Hadoop's listing enters subfolders. spark.read takes no notice of that. */
  isRecursive?: boolean
}

/** Puts a call in place of the earlier one, of which only the slider's minPartitions stays. */
export function withCall(setup: Setup, { isRecursive = false, ...call }: InputCall): Setup {
  const called = { ...setup, read: { ...call, minPartitions: setup.read.minPartitions } }
  if (new Conf(setup).get(RECURSIVE) === isRecursive) return called
  return withSetting(called, RECURSIVE, isRecursive || undefined)
}
