export interface StoresRefusals {
  changedMeanwhile: { path: string }
  noLongerThere: { path: string }
  alreadyExists: { path: string }
  renameAcrossStores: undefined
  moveIntoItself: { path: string }
  fileInPlaceOfFolder: { path: string }
  droppedFileChanged: { name: string }
  storedFileDeleted: { name: string }
  newerStoredFormat: undefined
  storedBytesCleared: undefined
  storageFull: undefined
  storageFailed: { browserMessage: string }
}

declare module '../core/model/errors' {
  interface Refusals extends StoresRefusals {}
}
