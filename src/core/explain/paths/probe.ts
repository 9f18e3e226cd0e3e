import { isRefusal } from '../../model/errors'
import type { Conf } from '../../model/settings/conf'
import type { Entry } from '../../fs/file-system'
import { FileSystems } from '../../fs/file-systems'
import { globStatus } from '../../fs/glob-status'
import type { Budget } from '../../fs/limits'
import type { Namespace } from '../../fs/namespace'
import { detailsOf } from '../../readers/details'

/** What a text would match as the call's argument, hidden names too. It is empty where Spark would fail. */
export function probe(namespace: Namespace, conf: Conf, text: string, budget: Budget): Entry[] {
  try {
    budget.spend(text.length)
    const fileSystems = new FileSystems(namespace, conf)
    const paths = detailsOf(conf).inputPaths(fileSystems, conf, text)
    return paths.flatMap((path) => globStatus(fileSystems.get(path), path, conf.release, { budget }).matches)
  } catch (error) {
    if (isRefusal(error)) return []
    throw error
  }
}
