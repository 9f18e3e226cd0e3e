import { t } from '@lingui/core/macro'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import { asCode } from '../../../wording/as-code'
import type { CallFacts } from '../../../worker/queries/calls'
import { getFileSystem, globStatus } from '../chain/listing'
import { blockValues, hostValues, partitionValues } from '../chain/splits'
import type { CallStep, ChainOf, MaybeStep } from '../chain/step'
import { formatChainOf } from './format-chains'

type Facts = CallFacts<DataFrameReasons>

function resolveRelation(facts: Facts): CallStep {
  const { setup, release, input } = facts
  const { schema } = setup.read
  const { className, infers } = formatChainOf(facts)
  const finding = [getFileSystem(facts), input?.isPattern !== false && globStatus(facts)].filter(Boolean)
  return {
    call: 'DataSource.resolveRelation',
    does: t`It finds the files and the schema at once, so a wrong path fails on this line and not at the action.`,
    tab: 'paths',
    calls: [
      {
        call: 'DataSource.checkAndGlobPathIfNecessary',
        does: t`It makes the path absolute, expands it if it has wildcards, and fails if nothing is there.`,
        values: { fullPath: input?.path },
        isEntry: true,
        throws: { paths: 0, missingInput: finding.length },
        calls: finding,
      },
      {
        call: 'InMemoryFileIndex.listLeafFiles',
        does: t`It lists the files by Spark’s own rules, and Hadoop’s FileInputFormat plays no part.`,
        values: { listedCount: facts.listedCount },
        throws: { list: 0 },
        calls: [
          {
            call: release === '2.4' ? 'InMemoryFileIndex.shouldFilterOut' : 'HadoopFSUtils.shouldFilterOutPathName',
            does: t`It drops most names that start with an underscore or a dot, and those that end in ._COPYING_.`,
            values: { hiddenCount: facts.hiddenCount },
          },
        ],
      },
      {
        call: 'PartitioningAwareFileIndex.inferPartitioning',
        does: t`It makes a column of each level of folders that are named like day=1.`,
        throws: { partitionFolders: 0 },
      },
      schema === undefined
        ? { call: `${className}.inferSchema`, does: infers, tab: 'bytes', throws: { schema: 0 } }
        : {
            call: 'DataSource.getOrInferFileFormatSchema',
            does: t`It takes the schema that you gave, and opens no file.`,
            values: { schema },
            throws: { schema: 0 },
          },
    ],
  }
}

function createReadRdd(facts: Facts): CallStep {
  const { plan, split, release } = facts
  const { maxPartitionBytes, openCost, bytesPerCore, maxSplitBytes, pieceCount } = plan?.reasons ?? {}
  const { className, cuts } = formatChainOf(facts)
  const isOneMethod = release === '2.4'
  const sizes = { maxPartitionBytes, openCostInBytes: openCost, bytesPerCore, maxSplitBytes }
  const sizing = asCode(
    'bytesPerCore = sum(size + openCostInBytes) / parallelism\nmaxSplitBytes = min(maxPartitionBytes,\n  max(openCostInBytes, bytesPerCore))',
  )
  const packing = asCode(
    'for piece in pieces, longest first:\n  if load + piece.length > maxSplitBytes:\n    startPartition()\n  add(piece)\n  load += piece.length + openCostInBytes',
  )
  const isSplitable: MaybeStep = split && {
    call: `${className}.isSplitable`,
    does: cuts,
    values: { file: split.path, codec: split.codec },
  }
  const blockHosts: MaybeStep = split && {
    call: isOneMethod ? 'FileSourceScanExec.getBlockHosts' : 'PartitionedFileUtil.getBlockHosts',
    does: t`A piece gets the hosts of the block that holds most of it.`,
    values: blockValues(facts),
    tab: 'tasks',
  }
  if (isOneMethod) {
    return {
      call: 'FileSourceScanExec.createNonBucketedReadRDD',
      does: t`It chooses a size, cuts the files into pieces of that size, sorts them, and packs them into partitions.`,
      values: { ...sizes, pieceCount, partitionCount: plan?.partitionCount },
      pseudocode: `${sizing}\n${packing}`,
      throws: { plan: 0 },
      calls: [isSplitable, blockHosts],
    }
  }
  return {
    call: 'FileSourceScanExec.createReadRDD',
    does: t`It cuts the files into pieces, and sorts the pieces from the longest to the shortest.`,
    values: { pieceCount },
    throws: { plan: 0 },
    calls: [
      {
        call: 'FilePartition.maxSplitBytes',
        does: t`It chooses one size for all files, and the block size plays no part.`,
        values: sizes,
        pseudocode: sizing,
      },
      isSplitable,
      split && {
        call: 'PartitionedFileUtil.splitFiles',
        does: t`It cuts a file at every maxSplitBytes if it can be cut, however little is left for the last piece.`,
        values: { fileSize: split.fileSize, countInFile: split.countInFile, lastLength: split.lastLength },
        calls: [blockHosts],
      },
      {
        call: 'FilePartition.getFilePartitions',
        does: t`It fills one partition after another with pieces, and packs again if there are more than maxPartitionNum.`,
        values: { pieceCount, partitionCount: plan?.partitionCount },
        pseudocode: packing,
      },
    ],
  }
}

export const dataFrameChain: ChainOf<DataFrameReasons> = (facts) => {
  const { plan, split, setup } = facts
  const { path, filter } = setup.read
  const { className, buildReader, read } = formatChainOf(facts)
  return {
    call: [
      {
        call: 'DataFrameReader.load',
        does: t`The call of spark.read names the format, and hands the path and the options to this method.`,
        values: { path },
        tab: 'splits',
        throws: { call: 0 },
        calls: [resolveRelation(facts)],
      },
      filter !== undefined && {
        call: 'Dataset.filter',
        does: t`It parses the condition of where, checks its columns and adds it to the plan.`,
        values: { filter },
        tab: 'paths',
        throws: { filter: 0 },
      },
    ],
    plan: [
      {
        call: 'FileSourceScanExec.inputRDD',
        does: t`It turns the listed files into the partitions of a FileScanRDD.`,
        values: { partitionCount: plan?.partitionCount },
        tab: 'splits',
        isEntry: true,
        calls: [
          {
            call: `${className}.${buildReader}`,
            does: t`It checks the options, and makes the function with which a task reads one piece of a file.`,
            tab: 'bytes',
            throws: { options: 0 },
          },
          {
            call: 'PartitioningAwareFileIndex.listFiles',
            does: t`It gives the files of the folders that the scan must read, from the listing that it already has.`,
            values: { keptCount: plan?.fileCount },
            tab: 'paths',
            calls: [
              filter !== undefined && {
                call: 'PartitioningAwareFileIndex.prunePartitions',
                does: t`It tests the filter on the values in each folder’s name, and drops the folders that fail.`,
                values: { filter, listedCount: facts.listedCount, keptCount: plan?.fileCount },
                throws: { prune: 0 },
              },
            ],
          },
          createReadRdd(facts),
        ],
      },
    ],
    hosts: {
      call: 'FileScanRDD.getPreferredLocations',
      does: t`It gives the scheduler the three hosts that hold the most bytes of the partition’s pieces.`,
      values: hostValues(facts),
    },
    read: [
      {
        call: 'FileScanRDD.compute',
        does: t`It reads the partition’s pieces one after another.`,
        values: { ...partitionValues(facts), countInPartition: split?.countInPartition },
        tab: 'bytes',
        isEntry: true,
        calls: read,
      },
    ],
  }
}
