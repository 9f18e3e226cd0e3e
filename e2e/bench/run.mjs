// Drives the production build in Chromium, and real Spark on local[2], over the same files:
//   npm run bench -- [--runs N] [--tenth] [MEASURE…]
// The files are made in BENCH_FOLDER and kept there, or else in a folder that is removed afterwards.
import { mkdtempSync, rmSync } from 'node:fs'
import { arch, availableParallelism, tmpdir, totalmem } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { startServer } from '../support/serve.mjs'
import { withApp } from './driver.mjs'
import { GiB, filesIn } from './files.mjs'
import { compressed, counts, firstMap, memory, scripts, slider } from './measures/large-file.mjs'
import { millionInExplain, millionOnScreen } from './measures/million.mjs'
import { download, manyParts } from './measures/output.mjs'
import { expanding, footers, rows, smallFiles } from './measures/shapes.mjs'
import { HEADING, lineOf } from './rows.mjs'
import { startSpark } from './spark.mjs'

/** These take `--tenth`, which shows how time and memory grow with the work. */
const SCALED = {
  'small-files': smallFiles,
  footers,
  csv: (bench) => rows(bench, 'csv', 'CSV'),
  json: (bench) => rows(bench, 'json', 'JSON lines'),
  million: millionOnScreen,
  explain: millionInExplain,
  parts: manyParts,
  expanding,
  download,
}

const MEASURES = {
  'first-map': firstMap,
  slider,
  'long-lines': (bench) => counts(bench, '1GiB.log', '95-byte lines', [1.25, 2.4]),
  'short-lines': (bench) => counts(bench, 'short-lines.log', '8-byte lines', [5]),
  compressed,
  memory,
  scripts,
  ...SCALED,
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, tenth: { type: 'boolean' } },
  allowPositionals: true,
})
const offered = Object.keys(values.tenth ? SCALED : MEASURES)
const names = positionals.length > 0 ? positionals : offered
if (!names.every((name) => offered.includes(name)) || !(values.runs >= 1)) {
  console.error(`The measures are ${offered.join(', ')}, and --runs takes a number from 1.`)
  process.exit(2)
}

/** Each task's results. The tasks take turns, so that a slow spell of the machine falls on all alike. */
async function inTurns(...tasks) {
  const results = tasks.map(() => [])
  for (let run = 0; run < values.runs; run++)
    for (const [index, task] of tasks.entries()) results[index].push(await task())
  return results
}

const folder = resolve(process.env.BENCH_FOLDER ?? mkdtempSync(join(tmpdir(), 'splitscope-bench-')))
const [server, spark] = [await startServer(), startSpark()]
const place = { url: server.url, folder }
const bench = { folder, spark, inTurns, file: filesIn(folder, spark), scale: values.tenth ? 0.1 : 1 }
try {
  console.log(`${availableParallelism()} ${arch()} cores, ${Math.round(totalmem() / GiB)} GiB of memory\n\n${HEADING}`)
  for (const name of names) {
    const found = await MEASURES[name]({ ...bench, withApp: (work) => withApp(place, work) })
    for (const row of found) console.log(lineOf(row))
  }
} finally {
  server.stop()
  await spark.stop()
  if (!process.env.BENCH_FOLDER) rmSync(folder, { recursive: true })
}
