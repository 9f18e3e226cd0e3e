export interface ReadersRefusals {
  unmodelledOption: { name: string }
  unmodelledFormat: { name: string }
  unmodelledSetting: { key: string }
  /** `word` is absent where the schema ends too soon. */
  unreadableSchema: { word?: string }
  columnsNeedDataFrame: undefined
  shuffleNeedsValues: undefined
  blockSizeBelowOne: { key: string; blockSize: number }
}

declare module '../model/errors' {
  interface Refusals extends ReadersRefusals {}
}
