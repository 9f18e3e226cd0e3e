import type { Step } from '../model/scenario'
import type { Stage } from './stage'

/**
 * Why a stage is only a model.
 * - `tiedHosts`: Hadoop orders the hosts of a split that spans blocks at random, so a coalesce may join other partitions.
 * - `shuffleHosts`: a coalesce follows the hosts on which a shuffle's tasks ran, so it may join any partitions.
 * - `adaptive`: Spark joins neighbouring partitions of a shuffle by their compressed size. Each value stays in one.
 * - `values`: the hash is of a column inside the files, so any partition may get any value.
 */
export type StageModel = 'tiedHosts' | 'shuffleHosts' | 'adaptive' | 'values'

interface Derived extends Stage {
  step: Step
  /** Its place among the scenario's steps. */
  stepIndex: number
  parent: Stage
  /** Absent where this step is exact, given its parent. */
  model?: StageModel
  /** Present where even the number of partitions is a model: the least and the most that Spark can make. */
  countRange?: [min: number, max: number]
}

export interface CoalesceStage extends Derived {
  kind: 'coalesce'
  /** In the order of reading. */
  parentsOf(partition: number): Uint32Array
  childOf(parent: number): number
}

export interface RoundRobinStage extends Derived {
  kind: 'roundRobin'
  /** The partition that gets a parent's first record. Each further record goes to the next, and round again. */
  firstChildOf(parent: number): number
  /** A DataFrame sorts each parent's rows first, so the counts are exact but not which rows go where. */
  sortsFirst: boolean
}

/** Its parent is always the read, because Spark drops the steps before it. */
export interface HashStage extends Derived {
  kind: 'hash'
  columns: string[]
  /** Present where each file goes whole to one partition: all columns are folder columns, or there is one partition. */
  childOfFile?(fileIndex: number): number
  /** Otherwise, how many combinations the columns have at most, if the user has said so. */
  valueCount?: number
}

/** A stage before it is told which step it stands for. */
export type Unplaced<Made extends StepStage> = Omit<Made, 'step' | 'stepIndex'>

export type StepStage = CoalesceStage | RoundRobinStage | HashStage

/** All that lies between the files and the write. */
export interface Stages {
  read: Stage
  /** The steps that Spark carries out, in order. */
  steps: StepStage[]
  /** The places of the steps that a DataFrame's optimizer drops. */
  dropped: number[]
  /** The stage whose tasks read the files: the last before any shuffle. */
  mapSide: Stage
  /** The stage whose tasks write. */
  last: Stage
  isShuffled: boolean
  /** The first reason why `last` is only a model. */
  model?: StageModel
}
