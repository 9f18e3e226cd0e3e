/** Steps keep a few numbers for each split and partition. Spark's driver keeps far more. */
export const STEP_LIMIT = { name: 'stepPartitions', max: 2_000_000 } as const
