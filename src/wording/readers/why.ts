// Why a plan has its number of partitions, in a few sentences for each reader.
import { plural, t } from '@lingui/core/macro'
import type { Conf } from '../../core/model/settings/conf'
import { formatCount, formatSize } from '../../core/model/sizes'
import { chooseNewApiSplitSize } from '../../core/readers/new-api/split-size'
import type { ReasonsByApi } from '../../core/readers/readers'
import { chooseSplitSize } from '../../core/readers/text-file/split-size'
import { blockSizesOf } from '../../core/splits/block-size'
import type { Plan } from '../../core/splits/plan'
import { joinSentences } from '../joins'

type Why<Api extends keyof ReasonsByApi> = (plan: Plan<ReasonsByApi[Api]>, conf: Conf) => Array<string | false>

type SplitChoice = ReturnType<typeof chooseSplitSize | typeof chooseNewApiSplitSize>

function decisionText({ decidedBy, splitSize }: SplitChoice): string {
  const size = formatSize(splitSize)
  return {
    goalSize: t`That is no more than a block, so files are cut every ${size}.`,
    blockSize: t`The block size decides, so files are cut every ${size}.`,
    minSize: t`A split may not be smaller than split.minsize, so files are cut every ${size}.`,
    maxSize: t`A split may not be larger than split.maxsize, so files are cut every ${size}.`,
  }[decidedBy]
}

/** For Hadoop's FileInputFormat. Where block sizes differ, that of the largest file stands for all. */
function cutting(
  { splits }: Plan,
  conf: Conf,
  choose: (blockSize: number) => SplitChoice,
  opening: string[],
): string[] {
  const { input } = splits
  const { files, unsplittable } = input
  const cuttable = [...files.keys()].filter((file) => !unsplittable[file])
  const wholeCount = files.length - cuttable.length
  const whole = plural(wholeCount, {
    one: '# file has a codec that cannot be cut, so it is one partition whatever its size.',
    other: '# files have a codec that cannot be cut, so each is one partition whatever its size.',
  })
  if (cuttable.length === 0) return [whole]
  const largest = cuttable.reduce((best, file) => (files[file].node.size > files[best].node.size ? file : best))
  return [
    ...opening,
    decisionText(choose(blockSizesOf(input, conf)(largest))),
    t`Each split is a partition. None spans two files, and a file’s last split may be up to 10% longer.`,
    ...(wholeCount > 0 ? [whole] : []),
  ]
}

const textFile: Why<'textFile'> = (plan, conf) => {
  const { goalSize, minSize } = plan.reasons
  const [minPartitions, goal] = [formatCount(plan.reasons.minPartitions), formatSize(goalSize)]
  return cutting(plan, conf, (blockSize) => chooseSplitSize(goalSize, minSize, blockSize), [
    t`minPartitions is ${minPartitions}, so each split aims at ${goal}.`,
  ])
}

const newAPIHadoopFile: Why<'newAPIHadoopFile'> = (plan, conf) =>
  cutting(plan, conf, (blockSize) => chooseNewApiSplitSize(plan.reasons.maxSize, plan.reasons.minSize, blockSize), [])

const wholeTextFiles: Why<'wholeTextFiles'> = ({ reasons }) => {
  const [minPartitions, size] = [formatCount(reasons.minPartitions), formatSize(reasons.maxSize)]
  return [t`minPartitions is ${minPartitions}, so whole files are added to a partition until it holds ${size}.`]
}

const dataFrame: Why<'dataFrame'> = ({ reasons }) => {
  const { divisor, divisorFrom, decidedBy, pieceCount, oversizedCount, repacked } = reasons
  const [openCost, share, size] = [reasons.openCost, reasons.bytesPerCore, reasons.maxSplitBytes].map(formatSize)
  const [count, maxPartitionNum] = [divisor, repacked?.maxPartitionNum ?? 0].map(formatCount)
  const room = formatSize(repacked?.capacity ?? 0)
  return [
    divisorFrom === 'parallelism'
      ? t`The input and ${openCost} for opening each file, divided by a parallelism of ${count}, come to ${share}.`
      : t`The input and ${openCost} for opening each file, divided by a ${divisorFrom} of ${count}, come to ${share}.`,
    {
      maxPartitionBytes: t`maxPartitionBytes limits a partition to ${size}.`,
      openCostInBytes: t`openCostInBytes raises that to ${size} for a partition.`,
      bytesPerCore: t`That is within maxPartitionBytes, so it is the size of a partition.`,
    }[decidedBy],
    plural(pieceCount, {
      one: 'The input is # piece.',
      other: 'Files are cut at that size where they can be, and the # pieces are packed up to it, longest first.',
    }),
    oversizedCount > 0 &&
      plural(oversizedCount, { one: '# longer file cannot be cut.', other: '# longer files cannot be cut.' }),
    !!repacked &&
      t`That gives more than the maxPartitionNum of ${maxPartitionNum}, so they are packed again, up to ${room}.`,
  ]
}

const WHY: { [Api in keyof ReasonsByApi]: Why<Api> } = { textFile, newAPIHadoopFile, wholeTextFiles, dataFrame }

export function whyText<Api extends keyof ReasonsByApi>(plan: Plan<ReasonsByApi[Api]>, conf: Conf): string {
  if (plan.splits.input.totalSize === 0)
    return t`The call reaches no file with anything in it, so there is nothing to cut.`
  return joinSentences(WHY[plan.reasons.api as Api](plan, conf))
}
