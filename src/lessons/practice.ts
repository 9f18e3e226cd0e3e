// Exercises made from a seed. They hold no answer: the planner gives it. A link names only a topic and a seed, so a
// change to what a seed makes changes exercises that teachers have handed out.
import { t } from '@lingui/core/macro'
import { randomLcg } from 'd3'
import type { Question } from '../core/model/question'
import type { Scenario, ScenarioFile } from '../core/model/scenario'
import { DATA, MIN, MiB, onHdfs, throughSparkRead } from './material'

type Pick = <Value>(...values: Value[]) => Value

export interface Topic {
  title(): string
  question: Question
  make(pick: Pick): Scenario
}

export const MAX_SEED = 999_999

const fileOf = (name: string, mebibytes: number): ScenarioFile => ({ path: `${DATA}/${name}`, size: mebibytes * MiB })

function logs(count: number, mebibytes: () => number, ending = (): string => 'log'): ScenarioFile[] {
  return Array.from({ length: count }, (_, index) => fileOf(`day-${index + 1}.${ending()}`, mebibytes()))
}

export const TOPICS: Record<string, Topic> = {
  'split-size': {
    title: () => t`Split size`,
    question: 'partitions',
    make(pick) {
      const files = [fileOf('events.log', pick(240, 480, 600, 960, 1200))]
      const scenario = onHdfs(files, pick(64, 128, 256) * MiB, pick(1, 2, 6, 10, 12))
      const minSize = pick(0, 0, 160, 300)
      return minSize ? { ...scenario, conf: { ...scenario.conf, [MIN]: String(minSize * MiB) } } : scenario
    },
  },
  slack: {
    title: () => t`The last split`,
    question: 'partitions',
    make(pick) {
      const block = pick(100, 128, 200)
      const files = logs(pick(1, 2, 3), () => block * pick(1, 2, 3) + pick(4, 9, 11, 15, 24))
      return onHdfs(files, block * MiB, 1)
    },
  },
  compression: {
    title: () => t`Compressed files`,
    question: 'partitions',
    make(pick) {
      const ending = (): string => pick('log', 'log.gz', 'log.gz', 'log.bz2')
      const files = logs(pick(3, 4), () => pick(20, 200, 300, 500), ending)
      return onHdfs(files, 128 * MiB, 1)
    },
  },
  packing: {
    title: () => t`Packing in spark.read`,
    question: 'partitions',
    make(pick) {
      const files = logs(pick(3, 4, 5, 6), () => pick(4, 12, 28, 60, 100, 200))
      return { ...throughSparkRead(files, { path: DATA }, pick(64, 128) * MiB), cores: pick(2, 4, 8) }
    },
  },
  output: {
    title: () => t`Part files`,
    question: 'files',
    make: (pick) => ({
      ...onHdfs([fileOf('events.log', pick(300, 500, 700, 1000))], 128 * MiB, 1),
      steps: [{ op: pick('coalesce', 'coalesce', 'repartition'), count: pick(2, 5, 10, 20) }],
      save: { path: '/out' },
    }),
  },
}

export function practiceScenario(topic: Topic, seed: number): Scenario {
  const random = randomLcg(seed)
  // The first number hardly differs between neighbouring seeds.
  random()
  return topic.make((...values) => values[Math.floor(random() * values.length)])
}
