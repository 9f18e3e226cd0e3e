#!/usr/bin/env node
// Records one release's answers to questions.mjs:  record.mjs 4.1.2
import { writeFileSync } from 'node:fs'
import { ORACLE, formatLines, reportsOf } from '../lines.mjs'
import { QUESTIONS, answerOf, scenarioOf } from './questions.mjs'

const [version] = process.argv.slice(2)
const reports = reportsOf([ORACLE], QUESTIONS.map(scenarioOf), { SPARK_VERSION: version })
const cases = QUESTIONS.map((question, index) => ({ ...question, expected: answerOf(question, reports[index]) }))
writeFileSync(new URL(`spark-${version.slice(0, 3)}.jsonl`, import.meta.url), formatLines(cases))
