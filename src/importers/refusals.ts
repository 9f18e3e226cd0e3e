export interface ImportersRefusals {}

declare module '../core/model/errors' {
  interface Refusals extends ImportersRefusals {}
}
