export interface FilesRefusals {
  notAnExport: { name: string }
  newerExport: { name: string }
  truncatedExport: { name: string }
  damagedExport: { name: string }
  undoExpired: undefined
  emptyFolder: { name: string }
  emptyChosenFolder: undefined
  emptyFolders: undefined
  listedFileHasNoBytes: { name: string }
  droppedFileHasNoBytes: { name: string }
  cannotMoveBack: { to: string; from: string }
  nameMissing: undefined
  nameMissingAfterSlash: undefined
  pathOnOtherStore: { store: string }
  colonInName: undefined
  cannotEditBinary: { name: string }
  cannotEditMixedLineEnds: { name: string }
}

declare module '../../core/model/errors' {
  interface Refusals extends FilesRefusals {}
}
