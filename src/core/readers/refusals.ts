export interface ReadersRefusals {}

declare module '../model/errors' {
  interface Refusals extends ReadersRefusals {}
}
