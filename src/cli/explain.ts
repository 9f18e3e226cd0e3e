import { InputError } from '../core/model/errors'
import { parseScenario } from '../core/model/schema'
import { errorText } from '../wording/failures'
import { jsonInPieces, print } from './io'
import { reportOf } from './report'
import { scenariosIn } from './scenarios'

export async function explain(file?: string): Promise<void> {
  for await (const { where, parsed } of scenariosIn(file)) {
    try {
      if ('problem' in parsed) throw new InputError(parsed.problem)
      const { partitions, ...rest } = await reportOf(parseScenario(parsed.value))
      await print(partitions ? jsonInPieces(rest, 'partitions', partitions) : [JSON.stringify(rest)])
    } catch (error) {
      throw error instanceof InputError ? new InputError(where + errorText(error)) : error
    }
  }
}
