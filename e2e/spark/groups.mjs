// Every group of scenarios, by the name of its file in cases/.
import { TEXT_GROUPS } from './scenarios.mjs'
import { TABLE_GROUPS } from './table-scenarios.mjs'

export const GROUPS = { ...TEXT_GROUPS, ...TABLE_GROUPS }
