/** What an exercise asks of its scenario: the partitions of the read, or the files of the output. */
export const QUESTIONS = ['partitions', 'files'] as const
export type Question = (typeof QUESTIONS)[number]
