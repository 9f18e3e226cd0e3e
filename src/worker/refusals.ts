export interface WorkerRefusals {}

declare module '../core/model/errors' {
  interface Refusals extends WorkerRefusals {}
}
