import { blocksOfSplit } from '../../cluster/replicas'
import { inputPaths } from '../../fs/input-paths'
import { MAX_SIZE, MIN_SIZE } from '../../model/settings/rows/splitting'
import { rangeBetween } from '../count-range'
import { ofOneSplit, taggedHosts } from '../rdd/hosts'
import type { ReaderDetails } from '../reader'
import { bySize, set } from '../routes'
import { NEW_API_LISTING, type NewApiReasons } from './new-api'

const CLASSES = [
  'org.apache.hadoop.mapreduce.lib.input.TextInputFormat',
  'org.apache.hadoop.io.LongWritable',
  'org.apache.hadoop.io.Text',
]

export const newApiDetails: ReaderDetails<NewApiReasons> = {
  inputPaths: (fileSystems, conf, text) => inputPaths(fileSystems, NEW_API_LISTING, text),
  dropsHiddenMatches: true,

  hostsOf: ofOneSplit((split, blockSize, conf) => taggedHosts(split, blocksOfSplit(split, blockSize).first, conf)),
  isWrapped: false,

  routes: ({ totalSize }) => [
    bySize(totalSize, (size) => [set(MAX_SIZE, size), set(MIN_SIZE)]),
    bySize(totalSize, (size) => [set(MIN_SIZE, size), set(MAX_SIZE)]),
    bySize(totalSize, (size) => [set(MIN_SIZE, size), set(MAX_SIZE, size)]),
  ],
  countRange: rangeBetween,

  code: {
    variable: 'pairs',
    rdd: 'pairs',
    usesSparkContext: true,
    usesBlockSize: true,
    argumentsOf: () => ({}),
    python: ({ path }, quote) =>
      `sc.newAPIHadoopFile(\n${[path, ...CLASSES].map((text) => `    ${quote(text)},\n`).join('')})`,
    scala: ({ path }, quote) => `sc.newAPIHadoopFile[LongWritable, Text, TextInputFormat](${quote(path)})`,
    toText: { python: '.values()', scala: '.map(_._2.toString)' },
    scalaImports: CLASSES,
  },
}
