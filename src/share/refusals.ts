export interface ShareRefusals {}

declare module '../core/model/errors' {
  interface Refusals extends ShareRefusals {}
}
