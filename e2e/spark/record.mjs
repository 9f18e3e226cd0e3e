#!/usr/bin/env node
// Records what real Spark does with each scenario:  record.mjs FOLDER [SEED] [GROUP…]
import { mkdirSync, writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { ORACLE, formatLines, reportsOf } from './lines.mjs'
import { GROUPS } from './groups.mjs'
import { randomSource } from './scenarios.mjs'

const OLDER_RELEASES = { 3.5: '3.5.5', 2.4: '2.4.6' }
/** The groups whose older behaviour is a default or a message. Older readers' bugs are not kept. */
const VERSIONED = ['splits', 'listing', 'filesystems', 'dataframe', 'local-disk', 'calls', 'footers', 'typed-filters']
/** Hadoop breaks ties between hosts by identity hash, so only answers that repeat are kept. */
const LOCALITY_RUNS = 30

const hasBzip2 = ({ files }) => files.some(({ path }) => path.endsWith('.bz2'))

/** Spark 2.4 cannot start a job on Java 17, and Splitscope refuses in its own words a schema that Spark cannot parse. */
const isNoAnswer = ({ error }) =>
  error?.message?.startsWith('Unsupported class file') || error?.class === 'ParseException'

function steadyReports(oracle, scenarios, runs) {
  const reports = reportsOf(
    oracle,
    scenarios.flatMap((scenario) => Array(runs).fill(scenario)),
  )
  return scenarios.map((_, index) => {
    const [first, ...again] = reports.slice(index * runs, (index + 1) * runs)
    first.partitions?.forEach((partition, at) => {
      const same = (report) => isDeepStrictEqual(report.partitions[at].preferredLocations, partition.preferredLocations)
      if (!again.every(same)) delete partition.preferredLocations
    })
    return first
  })
}

const [folder, seed = '1', ...chosen] = process.argv.slice(2)
mkdirSync(folder, { recursive: true })
for (const group of chosen.length ? chosen : Object.keys(GROUPS)) {
  const scenarios = GROUPS[group](randomSource(Number(seed)))
  const oracle = group === 'local-disk' ? [ORACLE, '--disk'] : [ORACLE]
  const reports = steadyReports(oracle, scenarios, group === 'locality' ? LOCALITY_RUNS : 1)
  const cases = scenarios.map((scenario, index) => ({ scenario, expected: reports[index] }))
  for (const [spark, release] of VERSIONED.includes(group) ? Object.entries(OLDER_RELEASES) : []) {
    reportsOf(oracle, scenarios, { SPARK_VERSION: release }).forEach((expected, index) => {
      if (isNoAnswer(expected)) return
      if (!isDeepStrictEqual(expected, reports[index]) && !(group === 'local-disk' && hasBzip2(scenarios[index])))
        cases.push({ scenario: { ...scenarios[index], spark }, expected })
    })
  }
  writeFileSync(`${folder}/${group}.jsonl`, formatLines(cases))
  console.log(`${group}: ${cases.length} cases`)
}
