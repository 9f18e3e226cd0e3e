import type { SaveObstacle } from './obstacle'

export interface OutputRefusals {
  cannotSave: { obstacle: SaveObstacle }
  tooManyToPlan: { count: number; max: number }
  repeatedPartitionColumn: { column: string }
  unknownPartitionColumn: { column: string }
  noRoomForOutput: undefined
  partitionGone: { partition: number }
}

declare module '../model/errors' {
  interface Refusals extends OutputRefusals {}
}
