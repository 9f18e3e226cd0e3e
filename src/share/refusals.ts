export interface ShareRefusals {
  sharedPassword: undefined
  shareNeedsNames: undefined
  linkDamaged: undefined
  linkVersion: { version: string; supported: string }
  /** There is no field where the whole is of the wrong type. */
  linkMalformed: { field?: string }
  scenarioFileEmpty: undefined
  scenarioFileHasSeveral: { count: number }
  /** `cause` is the JSON parser's own message. */
  scenarioFileNotJson: { cause: string }
}

declare module '../core/model/errors' {
  interface Refusals extends ShareRefusals {}
}
