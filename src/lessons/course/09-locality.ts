import { plural, t } from '@lingui/core/macro'
import type { Facts } from '../facts'
import type { Lesson } from '../lesson'
import { MIN, TRAINS, listed, onHdfs } from '../material'

const blocks = [
  ['dn1', 'dn2'],
  ['dn3', 'dn4'],
  ['dn2', 'dn5'],
].map((hosts) => ({ hosts }))

const hostsOf = ({ partitions }: Facts, partition: number): string => listed(partitions[partition].hosts.toSorted())

export default {
  title: () => t`Where a task wants to run`,
  summary: () => t`Spark sends the work to the bytes.`,
  scenario: onHdfs([{ ...TRAINS, blockSize: 96, blocks }], 96, 1),
  steps: [
    {
      ask: ({ firstBlockHosts: { length: hostCount } }) =>
        t`Each [block](block) is stored on ${plural(hostCount, { one: '# host', other: '# hosts' })}, which are listed under the file. Where does partition 1’s task want to run?`,
      answer: (facts) => hostsOf(facts, 1),
      wrongAnswers: (before) => [hostsOf(before, 0), t`on any host`],
      task: () => t`Open the Tasks tab, with partition 1 selected.`,
      solution: { look: { tab: 'tasks', split: 1 } },
      isMet: ({ tab, split, facts }, before) => tab === 'tasks' && split === 1 && facts.splitSize === before.splitSize,
      see({ partitions }) {
        const hosts = listed(partitions[1].hosts, 'disjunction')
        return t`On ${hosts}, which hold its block. Moving a task costs less than moving a block. It is only a preference: if those hosts are busy, the task runs elsewhere and reads over the network.`
      },
    },
    {
      look: { tab: 'tasks', split: 0 },
      ask({ blockSize }, { splitSize }) {
        const rest = splitSize - blockSize
        return t`With splits of ${plural(splitSize, { one: '# byte', other: '# bytes' })}, partition 0 has all ${plural(blockSize, { one: '# byte', other: '# bytes' })} of block 0 and ${rest} of block 1. Which hosts will it prefer?`
      },
      answer: (facts) => hostsOf(facts, 0),
      wrongAnswers: (before) => [hostsOf(before, 1), t`the hosts of both blocks`],
      task: ({ blockSize }) =>
        t`With partition 0 selected, raise minSize above ${blockSize}, so that its split spans blocks.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 144 }, look: { tab: 'tasks', split: 0 } },
      isMet: ({ split, facts }) => split === 0 && facts.splitSize > facts.blockSize,
      see({ partitions }) {
        const hosts = listed(partitions[0].hosts)
        return t`Partition 0 prefers ${hosts}: the hosts with most of its bytes. The rest must come over the network. That is the price of splits longer than a block.`
      },
    },
  ],
} satisfies Lesson
