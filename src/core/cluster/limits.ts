export const CLUSTER_LIMITS = {
  /** Only spark.read packs so many, when maxPartitionNum is far below the number of pieces. */
  pieces: { name: 'placedPieces', max: 2_000_000 },
} as const
