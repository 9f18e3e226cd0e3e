import { splitPaths } from '../../fs/path'
import { Conf, withSetting } from '../../model/settings/conf'
import { RECURSIVE } from '../../model/settings/rows/listing'
import { IGNORE_CORRUPT_FILES } from '../../model/settings/rows/reading'
import type { ReaderTraits } from '../reader'

/** What the readers of SparkContext share, since each goes through a FileInputFormat. */
export const RDD_TRAITS: Omit<ReaderTraits, 'choices' | 'settings' | 'cutsFiles' | 'decodesText'> = {
  takesOptions: false,
  splitPaths,
  readsRecursively: (setup) => new Conf(setup).get(RECURSIVE),
  recursively: (setup) => withSetting(setup, RECURSIVE, true),
  // Spark has no such option: it stands for a PathFilter class of the user's own.
  filterOf: ({ read }) => read.options?.pathFilter,
  withFilter(setup, glob) {
    const { pathFilter: _, ...others } = setup.read.options ?? {}
    const options = glob === undefined ? others : { ...others, pathFilter: glob }
    return { ...setup, read: { ...setup.read, options: Object.keys(options).length > 0 ? options : undefined } }
  },
  withIgnoreCorruptFiles: (setup, isOn) => withSetting(setup, IGNORE_CORRUPT_FILES, isOn),
}
