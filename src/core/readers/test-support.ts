// Runs before every unit test, so that one can plan with any reader without waiting for its code.
import { parseScenario } from '../model/schema'
import { loadReader } from './readers'
import { READER_CHOICES } from './traits'

for (const { api } of READER_CHOICES.map(({ read }) => read))
  await loadReader(parseScenario({ read: { api, path: '/' } }))
