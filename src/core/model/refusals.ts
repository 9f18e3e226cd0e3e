export interface ModelRefusals {}

declare module './errors' {
  interface Refusals extends ModelRefusals {}
}
