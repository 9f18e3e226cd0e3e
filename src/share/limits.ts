const KiB = 2 ** 10
const MiB = 2 ** 20

/** docs/sharing.md lists these. */
export const SHARE_LIMITS = {
  linkLength: { name: 'linkLength', max: 64_000 },
  link: {
    files: { name: 'linkFiles', max: 20_000 },
    content: { name: 'linkContent', max: 32 * KiB },
    json: { name: 'linkJson', max: 4 * MiB },
  },
  file: {
    files: { name: 'scenarioFiles', max: 200_000 },
    content: { name: 'scenarioContent', max: 8 * MiB },
    json: { name: 'scenarioJson', max: 64 * MiB },
  },
} as const

export type Carrier = 'link' | 'file'
