/** Marks text that is code, or a name of Spark's, and so is the same in every language. The linter lets it pass. */
export const asCode = (text: string): string => text
