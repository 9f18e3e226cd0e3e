export interface StoresRefusals {}

declare module '../core/model/errors' {
  interface Refusals extends StoresRefusals {}
}
