import type { Diagnosis } from './diagnose'

/** A host or bucket on which no file is known. If it does not exist, Spark fails in other words than those of a missing path. */
export function unknownStoreIn({ misses }: Pick<Diagnosis, 'misses'>): string | undefined {
  return misses.find((miss) => miss.cause === 'unknownStore')?.store
}
