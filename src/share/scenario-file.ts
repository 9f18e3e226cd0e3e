import { InputError } from '../core/model/errors'
import { checkLimit } from '../core/model/limits'
import type { Scenario } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { SHARE_LIMITS } from './limits'

/** Indented for people, but with one line for each file. */
export function printScenario({ files, ...rest }: Scenario): string {
  const lines = files.map((file) => `\n    ${JSON.stringify(file)}`)
  return `${JSON.stringify(rest, undefined, 2).slice(0, -2)},\n  "files": [${lines.join(',')}\n  ]\n}\n`
}

function jsonOf(text: string): unknown {
  if (text === '') throw new InputError('scenarioFileEmpty')
  try {
    return JSON.parse(text)
  } catch (error) {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '')
    if (lines.length > 1 && lines.every((line) => /^\{.*\}$/s.test(line.trim()))) {
      throw new InputError('scenarioFileHasSeveral', { count: lines.length })
    }
    throw new InputError('scenarioFileNotJson', { cause: (error as Error).message })
  }
}

export async function readScenario(file: Blob): Promise<Scenario> {
  checkLimit(SHARE_LIMITS.file.json, file.size)
  const scenario = parseScenario(jsonOf((await file.text()).trim()))
  checkLimit(SHARE_LIMITS.file.files, scenario.files.length)
  return scenario
}
