import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

async function load(path, plugins) {
  const file = fileURLToPath(new URL(`../../${path}.ts`, import.meta.url))
  return (await runnerImport(file, { configFile: false, plugins })).module
}

const { linguiMacros } = await load('config/lingui-macros')
const { LESSONS } = await load('src/lessons/lessons', [linguiMacros])
const { scenariosOf } = await load('src/lessons/lesson')

/** Every scenario that a lesson starts from or leads to, once. */
export function lessons() {
  const named = LESSONS.flatMap((lesson) =>
    lesson.steps.flatMap((step, index) =>
      Object.entries(scenariosOf(lesson, step)).map(([when, scenario]) => [
        JSON.stringify(scenario),
        { name: `${lesson.id}, ${when} step ${index + 1}`, ...scenario },
      ]),
    ),
  )
  return [...new Map(named).values()]
}
