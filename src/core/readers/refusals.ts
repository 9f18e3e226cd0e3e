export interface ReadersRefusals {
  unmodelledOption: { name: string }
  unmodelledFormat: { name: string }
  unmodelledSetting: { key: string }
  blockSizeBelowOne: { key: string; blockSize: number }
}

declare module '../model/errors' {
  interface Refusals extends ReadersRefusals {}
}
