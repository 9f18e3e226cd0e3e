import { withSetting } from '../../model/settings/conf'
import { optionOf, withOption, writtenOption } from '../../model/settings/read-options'
import { SQL_IGNORE_CORRUPT_FILES } from '../../model/settings/rows/data-frame'
import type { ReaderTraits } from '../reader'

export const dataFrameTraits: ReaderTraits = {
  choices: [{ id: 'dataFrame', name: 'spark.read.text', read: { api: 'dataFrame' } }],
  takesOptions: true,
  cutsFiles: true,
  decodesText: false,
  // The argument is one path, commas and all.
  splitPaths: (text) => [text],
  readsRecursively: (setup) => optionOf(setup, 'recursiveFileLookup')?.toLowerCase() === 'true',
  recursively: (setup) => withOption(setup, 'recursiveFileLookup', 'true'),
  filterOf: (setup) => writtenOption(setup, 'pathGlobFilter'),
  withFilter: (setup, glob) => withOption(setup, 'pathGlobFilter', glob),
  // The option overrules the setting.
  withIgnoreCorruptFiles: (setup, isOn) =>
    writtenOption(setup, 'ignoreCorruptFiles') === undefined
      ? withSetting(setup, SQL_IGNORE_CORRUPT_FILES, isOn)
      : withOption(setup, 'ignoreCorruptFiles', String(isOn)),
}
