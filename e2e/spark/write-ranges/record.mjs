#!/usr/bin/env node
// Records the files that real Spark writes where Splitscope gives a range:  record.mjs [SEED]
import { writeFileSync } from 'node:fs'
import { ORACLE, formatLines, reportsOf } from '../lines.mjs'
import { randomSource } from '../scenarios.mjs'
import { writeRanges } from '../write-scenarios.mjs'

const scenarios = writeRanges(randomSource(Number(process.argv[2] ?? 1)))
const runs = reportsOf([ORACLE], scenarios).map(({ written, error }, index) => {
  if (error) throw new Error(`${scenarios[index].name}: ${error.message}`)
  const [fileCount, folderCount] = [written.length, new Set(written.map(({ folder }) => folder)).size]
  return { scenario: scenarios[index], fileCount, folderCount }
})
writeFileSync(new URL('runs.jsonl', import.meta.url), formatLines(runs))
console.log(`${runs.length} runs`)
