import type { FormatOptions } from './format-options'

/** What every format takes. */
const FILE_OPTIONS: FormatOptions = {
  modelled: ['recursiveFileLookup', 'pathGlobFilter', 'basePath', 'ignoreCorruptFiles', 'ignoreInvalidPartitionPaths'],
  // No file goes missing between a listing and a read.
  harmless: ['ignoreMissingFiles', 'timeZone', 'compression'],
  unmodelled: { path: null, paths: null, modifiedBefore: null, modifiedAfter: null },
  unmodelledSettings: {},
}

export const TEXT_OPTIONS: FormatOptions = {
  modelled: ['lineSep', 'wholetext'],
  // It changes only the bytes of a lineSep, and is refused together with one.
  harmless: ['encoding'],
  unmodelled: {},
  unmodelledSettings: {},
}

export function withFileOptions(own: FormatOptions): FormatOptions {
  return {
    modelled: [...own.modelled, ...FILE_OPTIONS.modelled],
    harmless: [...own.harmless, ...FILE_OPTIONS.harmless.filter((name) => !(name in own.unmodelled))],
    unmodelled: { ...own.unmodelled, ...FILE_OPTIONS.unmodelled },
    unmodelledSettings: { ...own.unmodelledSettings, ...FILE_OPTIONS.unmodelledSettings },
  }
}
