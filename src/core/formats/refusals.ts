export interface FormatsRefusals {
  droppedBytesGone: { path: string }
  listedWithoutBytes: { path: string }
  codecNotDecoded: { codec: string }
  bufferTooSmall: { key: string; size: number }
  wholeFileTooLarge: undefined
  recordsNotText: undefined
  footerTooLarge: { path: string; maxBytes: number; maxValues: number; maxNesting: number }
  footerCodec: { path: string; codec: string }
  inputEmpty: undefined
  pastInputEnd: { size: number }
  pastFileEnd: { name: string; size: number }
}

declare module '../model/errors' {
  interface Refusals extends FormatsRefusals {}
}
