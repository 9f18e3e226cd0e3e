export interface FsRefusals {}

declare module '../model/errors' {
  interface Refusals extends FsRefusals {}
}
