export interface CliRefusals {}

declare module '../core/model/errors' {
  interface Refusals extends CliRefusals {}
}
