// Every group of scenarios, by the name of its file in cases/.
import { calls } from './call-scenarios.mjs'
import { typedFilters } from './filter-scenarios.mjs'
import { footers } from './footer-scenarios.mjs'
import { ROW_GROUPS } from './row-scenarios.mjs'
import { TEXT_GROUPS } from './scenarios.mjs'
import { STEP_GROUPS } from './step-scenarios.mjs'
import { TABLE_GROUPS } from './table-scenarios.mjs'
import { writeCorners } from './write-scenarios.mjs'

export const GROUPS = {
  ...TEXT_GROUPS,
  ...TABLE_GROUPS,
  ...ROW_GROUPS,
  ...STEP_GROUPS,
  'write-corners': writeCorners,
  calls,
  footers,
  'typed-filters': typedFilters,
}
