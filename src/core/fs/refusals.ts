export interface FsRefusals {
  notFullUri: { uri: string }
  uriIsFolder: { uri: string }
  uriIsFile: { uri: string }
  unmodelledScheme: { scheme: string }
  unknownStore: { store: string }
  streamingLog: { path: string }
}

declare module '../model/errors' {
  interface Refusals extends FsRefusals {}
}
