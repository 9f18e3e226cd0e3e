/** The values of each finding, by its code. Each folder that makes findings adds its own. */
export interface Findings {}

/** Most serious first. `danger` is for damaged data and failing jobs. */
export const SEVERITIES = ['danger', 'warning', 'info'] as const
export type Severity = (typeof SEVERITIES)[number]

/** One item of "Worth knowing", as plain data. src/wording/findings/ has the sentences for each code. */
export type Finding<Code extends keyof Findings = keyof Findings> = {
  [One in Code]: { code: One; severity: Severity; values: Findings[One] }
}[Code]

/** For a finding that has nothing to add to its code. */
export type NoValues = Record<string, never>

export function finding<Code extends keyof Findings>(code: Code, severity: Severity, values: Findings[Code]): Finding {
  return { code, severity, values } as Finding
}

/** The findings of a list of rules, each of which gives a false value where it does not apply. */
export function applying(...outcomes: Array<Finding | false | undefined>): Finding[] {
  return outcomes.filter((outcome) => !!outcome)
}
