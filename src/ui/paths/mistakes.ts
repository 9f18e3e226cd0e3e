import { t } from '@lingui/core/macro'
import type { Fix } from '../../core/explain/paths/changes'
import type { Slip } from '../../core/explain/paths/repairs'

const sentences = (): Record<Slip, string> => ({
  spaces: t`Hadoop keeps a space beside a path or a comma as part of the name.`,
  quotes: t`The quotation marks have become part of the path.`,
  literal: t`The name has commas or glob characters, which must be escaped.`,
  unclosed: t`A bracket, brace or backslash is left incomplete.`,
  commas: t`This reader takes one path, commas and all. Braces can list several names.`,
  percent: t`Hadoop does not decode %20 in a path.`,
  separator: t`A host is read as a host only after a scheme, a colon and exactly two slashes.`,
  twoSlashes: t`Hadoop reads what follows two slashes as a host name.`,
  windows: t`The files here have no drive letter, and a backslash is an escape.`,
  relative: t`Without a leading slash, a path starts at the working folder, /user/spark.`,
  scheme: t`Schemes are in lower case, and Hadoop reads S3 through s3a.`,
  address: t`The files are on a filesystem with a similar address.`,
  otherStore: t`The path does exist on another filesystem.`,
  letterCase: t`Paths are case-sensitive.`,
  spelling: t`A name with a similar spelling does exist.`,
  ending: t`A path must match the whole name, with its ending.`,
  doubleStar: t`To Hadoop, ** is the same as *, and stands for exactly one level.`,
  slash: t`A slash is missing or out of place.`,
  deeper: t`The files are further down, in a subfolder.`,
  shallower: t`The path has one level too many.`,
  hiddenFolder: t`Only the last part of a path is tested for a hidden name, so adding /* reads the files inside.`,
})

export const slipsOf = (fix: Fix = []): Slip[] => [
  ...new Set(fix.flatMap((change) => (change.kind === 'path' ? change.slips : []))),
]

export const mistakeText = (slip: Slip): string => sentences()[slip]
