const KiB = 2 ** 10
const MiB = 2 ** 20

/** docs/sharing.md lists these. */
export const SHARE_LIMITS = {
  linkLength: { most: 64_000, of: 'characters in a link' },
  link: {
    files: { most: 20_000, of: 'files in a link' },
    content: { most: 32 * KiB, of: 'bytes of content in a link' },
    json: { most: 4 * MiB, of: 'bytes in an unpacked link' },
  },
  file: {
    files: { most: 200_000, of: 'files in a scenario file' },
    content: { most: 8 * MiB, of: 'bytes of content in a scenario file' },
    json: { most: 64 * MiB, of: 'bytes in a scenario file' },
  },
} as const

export type Carrier = 'link' | 'file'
