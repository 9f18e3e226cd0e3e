import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const here = (name) => fileURLToPath(new URL(name, import.meta.url))

/** One JVM, which starts at the first question and stays warm for the next. */
export function startSpark() {
  let jvm, answers

  async function time(...words) {
    jvm ??= spawn(here('../spark/with-spark'), [here('.'), 'Bench'], { stdio: ['pipe', 'pipe', 'inherit'] })
    answers ??= createInterface(jvm.stdout)[Symbol.asyncIterator]()
    jvm.stdin.write(`${words.join('\t')}\n`)
    const { value } = await answers.next()
    if (!value) throw new Error('Spark stopped.')
    const [ms, result] = value.split(' ').map(Number)
    return { ms, result }
  }

  return {
    time,
    /** Runs the call until Spark is warm, and gives its result and a task that times it. */
    async warm(call, path, times = 2) {
      let result
      for (let run = 0; run < times; run++) ({ result } = await time(call, path))
      return { result, task: async () => (await time(call, path)).ms }
    },
    async stop() {
      jvm?.stdin.end()
      if (jvm?.exitCode === null) await once(jvm, 'exit')
    },
  }
}
