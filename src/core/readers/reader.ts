import type { Namespace } from '../fs/namespace'
import type { RecordFormat } from '../formats/format'
import type { Conf } from '../model/settings/conf'
import type { Input } from '../splits/input'
import type { Plan } from '../splits/plan'

/** One of Spark's ways to read text. Each step takes the call's arguments from `conf.setup.read`. */
export interface Reader<Reasons> {
  list(namespace: Namespace, conf: Conf): Input
  plan(input: Input, conf: Conf): Plan<Reasons>
  format(conf: Conf): RecordFormat
  /** Whether records come with their byte offsets. */
  hasKeys: boolean
}
