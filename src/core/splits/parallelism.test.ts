import { expect, test } from 'vitest'
import { parseScenario } from '../model/schema'
import { Conf } from '../model/settings/conf'
import { withExecutors } from '../model/settings/with-cores'
import { coresOf, minPartitionsOf, parallelismOf } from './parallelism'

/** From text such as "master=yarn executor.cores=4". */
function confOf(settings, more = {}) {
  const pairs = settings.split(' ').map((pair) => `spark.${pair}`.split('='))
  return new Conf(parseScenario({ conf: settings ? Object.fromEntries(pairs) : {}, read: { path: '/' }, ...more }))
}

const DYNAMIC = 'dynamicAllocation.enabled=true'

test.for([
  ['', 2, 'unset'],
  ['master=local', 1],
  ['master=local[40]', 40],
  ['master=local[3,2]', 3],
  ['master=local[*]', 2, 'machine'],
  ['master=local[*,4]', 2, 'machine'],
  ['master=local[8] task.cpus=4', 8],
  ['master=local[3] default.parallelism=7', 7],
  [`master=local[3] executor.instances=9 executor.cores=5 ${DYNAMIC}`, 3],
  ['master=local-cluster[2,3,1024] executor.instances=1', 6],
  ['master=local-cluster[3,3,1024] executor.cores=2 cores.max=5', 4],
  ['master=local-cluster[1,4,1024] executor.cores=2', 4, 'workers'],
  ['master=yarn executor.instances=29 executor.cores=5', 145],
  ['master=yarn executor.instances=29 executor.cores=5 cores.max=10', 145],
  ['master=yarn executor.instances=1 executor.cores=1', 2],
  ['master=yarn', 2, 'executors'],
  ['master=yarn executor.cores=4', 8, 'executors'],
  ['master=k8s://https://api:443 executor.instances=5', 5, 'executors'],
  ['executor.instances=3 executor.cores=4', 12],
  ['master=spark://a:7077 cores.max=50 executor.cores=4 executor.instances=2', 48],
  ['master=spark://a:7077 cores.max=50', 50],
  ['master=spark://a:7077 executor.cores=4 executor.instances=9', 4, 'workers'],
  [`master=yarn ${DYNAMIC}`, 2, 'dynamicAllocation'],
  [`master=yarn ${DYNAMIC} dynamicAllocation.minExecutors=3 executor.cores=4`, 12, 'dynamicAllocation'],
  [`master=yarn ${DYNAMIC} dynamicAllocation.minExecutors=3 executor.instances=5`, 5, 'dynamicAllocation'],
  [`master=spark://a:7077 ${DYNAMIC} executor.instances=5 executor.cores=4 cores.max=9`, 8, 'dynamicAllocation'],
])('"%s" gives a parallelism of %i', ([settings, parallelism, gap]) => {
  const conf = confOf(settings)
  expect([parallelismOf(conf), coresOf(conf).gap]).toEqual([parallelism, gap])
})

test('only a local master with one core lowers the default minPartitions', () => {
  const counts = ['master=local', 'executor.instances=1 executor.cores=1'].map((text) => minPartitionsOf(confOf(text)))
  expect(counts).toEqual([1, 2])
})

test("a scenario's own cores outrank its settings, even bad ones", () => {
  expect(parallelismOf(confOf('master=yarn executor.cores=many', { cores: 1 }))).toBe(1)
})

test.for([
  ['master=local[0]', 'Asked to run locally with 0 threads'],
  ['master=local[2] task.cpus=4', 'cores per executor (=2) has to be >= the number of cpus per task = 4.'],
  ['master=local[four]', "Could not parse Master URL: 'local[four]'"],
  ['master=yarn executor.cores=many', 'spark.executor.cores'],
])('Spark refuses "%s"', ([settings, message]) => {
  expect(() => parallelismOf(confOf(settings))).toThrow(message)
})

test.for(['master=local[3]', 'master=spark://a cores.max=2', DYNAMIC])('executors take the place of "%s"', (text) => {
  const setup = withExecutors(confOf(text, { cores: 9 }).setup, 5, 4)
  expect(coresOf(new Conf(setup))).toEqual({ count: 20, executorCores: 4, minParallelism: 2 })
})

test('Spark 2.4 plans even where no task fits', () => {
  expect(parallelismOf(confOf('master=local[2] task.cpus=4', { spark: '2.4' }))).toBe(2)
})
