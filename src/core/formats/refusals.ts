export interface FormatsRefusals {}

declare module '../model/errors' {
  interface Refusals extends FormatsRefusals {}
}
