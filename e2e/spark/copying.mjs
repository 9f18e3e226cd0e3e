// What the checks of copied code share: the code for a scenario, and real Spark's commands in a folder of their own.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'
import { ORACLE } from './lines.mjs'

// One server loads all modules, so that they share the code for tables that is loaded on first use.
const vite = await createServer({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
const load = (name) => vite.ssrLoadModule(`/src/${name}.ts`)
const { reportOf } = await load('cli/report')
const { recipeOf } = await load('core/explain/code/recipe')
const { snippetsOf } = await load('core/explain/code/snippets')
export const { literalGlob } = await load('core/fs/path')
const { namespaceOf } = await load('core/fs/scenario-files')
const { parseScenario } = await load('core/model/schema')
const { Conf } = await load('core/model/settings/conf')
const { readerOf } = await load('core/readers/readers')

export const version = process.env.SPARK_VERSION ?? '4.1.2'
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'splitscope', `spark-${version}`)
if (!process.env.SPARK_HOME && !existsSync(cache)) execFileSync(ORACLE, { input: '' })
const findJars = ['-type', 'd', '-name', 'jars', '-not', '-path', '*/examples/*', '-print', '-quit']
export const jars = execFileSync('find', [`${process.env.SPARK_HOME ?? cache}/`, ...findJars], {
  encoding: 'utf8',
}).trim()

export const work = mkdtempSync(join(tmpdir(), 'splitscope-copied-code-'))
const env = {
  ...process.env,
  PATH: `${dirname(jars)}/bin:${process.env.PATH}`,
  SPARK_HOME: dirname(jars),
  // Where Spark is a Python package, pyspark expects to be able to import it.
  PYTHONPATH: dirname(dirname(jars)),
  SPARK_CONF_DIR: work,
  SPARK_LOCAL_IP: '127.0.0.1',
  SPARK_LOCAL_HOSTNAME: 'localhost',
  HISTFILE: join(work, 'history'),
  PYTHON_HISTORY: join(work, 'history'),
  SPARK_SUBMIT_OPTS: `-XX:TieredStopAtLevel=1 -Duser.home=${work}`,
  LC_ALL: 'C.UTF-8',
}
export const type = (input, command, ...args) =>
  execFileSync(command, args, { input, cwd: work, env, encoding: 'utf8', stdio: 'pipe' })
export const run = (command, ...args) => type('', command, ...args)

/** Sets the cluster up, as its spark-defaults.conf would. */
export function setDefaults(settings) {
  const all = { 'spark.ui.enabled': false, 'spark.driver.host': '127.0.0.1', ...settings }
  const lines = Object.entries(all).map(([key, value]) => `${key} ${value}\n`)
  writeFileSync(join(work, 'spark-defaults.conf'), lines.join(''))
}

export async function copiedFrom(value) {
  const scenario = parseScenario(value)
  const shown = await reportOf(scenario)
  const [namespace, conf] = [namespaceOf(scenario.files), new Conf(scenario)]
  return { shown, snippets: snippetsOf(recipeOf(namespace, readerOf(conf).list(namespace, conf), conf)) }
}

export async function close() {
  rmSync(work, { recursive: true })
  await vite.close()
}
