export interface CliRefusals {
  unknownCommand: { command: string }
  tooManyFileArguments: { command: string; count: number }
  badPort: { text: string }
  portsBusy: { first: number; last: number }
  /** `reason` is Node's own message, here and below. */
  cannotListen: { port: number; reason: string }
  /** Without `file`, it is standard input. Without `reason`, it is a folder. */
  unreadableInput: { file?: string; reason?: string }
  noScenarioGiven: undefined
  inputIsNoScenario: undefined
  inputIsNoJson: { reason: string }
  flagTakesName: { flag: string; names: readonly string[]; text: string }
  flagTakesCount: { flag: string; min: number; text: string }
  flagTakesRatio: { flag: string; text: string }
  flagTakesPair: { flag: string }
  flagNeedsFrame: { flag: string; reader: string }
  nothingToPlan: undefined
  noSuchInput: { file: string }
  inputIsNoFile: { file: string }
  inputIsRemote: { scheme: string }
  inputsInSeveralStores: undefined
  linkLoop: { file: string }
  fileShrank: { file: string }
}

declare module '../core/model/errors' {
  interface Refusals extends CliRefusals {}
}
