// Checks each class, member, source file and version that "Follow the call" names against the jars of every release:
//   node e2e/spark/source-names.mjs
// It needs javap, and the jars that with-spark fetches on its first run for a release.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import { runnerImport } from 'vite'

const CLASSES = join(import.meta.dirname, '../../src/ui/readers/chain/classes.ts')
const { VERSIONS, sourcesIn } = (await runnerImport(CLASSES)).module
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'splitscope')

/** What javap says of each class that it finds in these jars. */
function describe(jars, classNames) {
  const args = ['-J-XX:TieredStopAtLevel=1', '-p', '-cp', jars.join(delimiter), ...classNames]
  const { stdout, error } = spawnSync('javap', args, { encoding: 'utf8', maxBuffer: 2 ** 26 })
  if (error) throw error
  const classes = stdout.matchAll(/^Compiled from "(.+)"\n.*?(?:class|interface) ([\w.$]+).*\n([^]*?)^}/gm)
  return new Map(Array.from(classes, ([, fileName, name, body]) => [name, { fileName, body }]))
}

/** Scala puts the class's name and $$ before a private method that a closure calls. */
const declares = (body, { className, member }) =>
  member === '<init>' ? body.includes(` ${className}(`) : new RegExp(`( |\\$\\$)${member}[(;]`).test(body)

let faultCount = 0
for (const [release, { spark }] of Object.entries(VERSIONS)) {
  const home = join(CACHE, `spark-${spark}`)
  if (!existsSync(home)) throw new Error(`Run SPARK_VERSION=${spark} e2e/spark/oracle/run once, to fetch its jars.`)
  const jars = readdirSync(home, { recursive: true }).map((path) => join(home, path))
  const sources = sourcesIn(release)
  for (const jar of new Set(Array.from(sources.values(), (source) => source.jar))) {
    const entries = [...sources].filter(([, source]) => source.jar === jar)
    const [[, { version }]] = entries
    const own = jars.filter(
      (path) => new RegExp(`^${jar}`).test(basename(path)) && basename(path).includes(`-${version}`),
    )
    const found =
      own.length > 0 ? describe(own, [...new Set(entries.map(([, { className }]) => className))]) : new Map()
    for (const [call, source] of entries) {
      const real = found.get(source.className)
      let fault
      if (!real) fault = `${source.className} is in no jar ${jar} of version ${version}`
      else if (real.fileName !== source.fileName) fault = `it is in ${real.fileName}, not in ${source.fileName}`
      else if (!declares(real.body, source)) fault = 'the class declares no such member'
      if (fault) console.error(`Spark ${spark}, ${call}: ${fault}`)
      if (fault) faultCount++
    }
  }
  console.log(`Spark ${spark}: ${sources.size} names checked`)
}
process.exitCode = faultCount > 0 ? 1 : 0
