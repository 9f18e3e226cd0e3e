export interface OutputRefusals {
  noRoomForOutput: undefined
  partitionGone: { partition: number }
}

declare module '../model/errors' {
  interface Refusals extends OutputRefusals {}
}
