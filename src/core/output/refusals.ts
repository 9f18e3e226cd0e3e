export interface OutputRefusals {}

declare module '../model/errors' {
  interface Refusals extends OutputRefusals {}
}
