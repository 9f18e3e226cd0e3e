import type { Failure } from '../core/model/failure'
import type { Job } from '../core/model/job'
import type { ExamplePlaces } from '../example/example-places'
import type { Setup } from '../core/model/scenario'
import type { QueryJob } from './jobs'
import type { QUERIES } from './queries'
import type { Session } from './session'

export type Outcome<Answer> =
  { kind: 'answered'; answer: Answer } | { kind: 'failed'; failure: Failure } | { kind: 'cancelled' }

export type WorkerEvent =
  { type: 'progress'; id: number; value: unknown } | { type: 'filesChanged'; examplePlaces: ExamplePlaces }

/** What comlink carries. The page uses it through `state/worker/ask.ts`. */
export interface WorkerApi {
  listen(onEvent: (event: WorkerEvent) => void): void
  configure(setup: Setup, takesAnyBytes: boolean): void
  /** `isMoving`: the question is one of a quick run, such as a slider's, until `rest` is called. */
  run(id: number, name: string, args: unknown, isMoving: boolean): Promise<Outcome<unknown>>
  rest(): void
  cancel(id: number): void
}

/** Every export of a module in queries/ is one of these, or a type. Arguments and answers are plain data. */
export type Query = (session: Session, args: never, job: QueryJob<unknown>) => unknown

type Modules = { [Group in keyof typeof QUERIES]: Awaited<ReturnType<(typeof QUERIES)[Group]>> }

/** `module.export`, such as `plan.overview`. */
export type QueryName = { [Group in keyof Modules]: `${Group}.${keyof Modules[Group] & string}` }[keyof Modules]

type QueryOf<Name> = Name extends `${infer Group extends keyof Modules}.${infer Export}`
  ? Extract<Modules[Group][Export & keyof Modules[Group]], (...args: never[]) => unknown>
  : never

export type ArgsOf<Name> = Parameters<QueryOf<Name>> extends [unknown, infer Args, ...unknown[]] ? Args : null
export type AnswerOf<Name> = Awaited<ReturnType<QueryOf<Name>>>
export type ProgressOf<Name> = Parameters<QueryOf<Name>> extends [unknown, unknown, Job<infer Value>] ? Value : never
