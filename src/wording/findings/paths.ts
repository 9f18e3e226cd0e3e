import { plural, t } from '@lingui/core/macro'
import type { FileTally, PathFindings } from '../../core/explain/findings/paths'
import { checksumNameOf } from '../../core/fs/checksums'
import { nameOf } from '../../core/fs/path'
import type { Marks, Wording } from './words'

function example({ count, ...values }: FileTally, mark: Marks): string {
  const path = mark.path(values.path)
  return count === 1 ? t`This happens to ${path}.` : t`One example is ${path}.`
}

export const PATH_WORDING: Wording<PathFindings> = {
  checksumMismatch({ count, isIgnored, ...values }, mark) {
    const [path, checksumFile] = [mark.path(values.path), mark.path(checksumNameOf(nameOf(values.path)))]
    const setting = mark.code('ignoreCorruptFiles')
    return {
      title: plural(count, {
        1: 'A file does not match its .crc file.',
        other: '# files do not match their .crc files.',
      }),
      body: [
        t`On a local disk Hadoop checks ${path} against the hidden ${checksumFile}.`,
        isIgnored
          ? t`With ${setting}, a task stops where they differ, and the records after that are lost.`
          : t`A task fails where they differ.`,
        t`If the file was changed on purpose, delete its .crc file.`,
      ],
    }
  },

  ignoredMissingPath(values, mark) {
    const [path, setting] = [mark.path(values.path), mark.code('ignoreMissingFiles')]
    return {
      title: t`Nothing is read.`,
      body: [t`${path} matches nothing, and ${setting} then drops every input path, even those that exist.`],
    }
  },

  repeatedFiles: ({ count, path }, mark) => ({
    title: plural(count, { one: '# file is read more than once.', other: '# files are read more than once.' }),
    body: [
      t`Hadoop lists a file once for each path that reaches it, so its records repeat.`,
      example({ count, path }, mark),
    ],
  }),

  subfoldersAsFiles: ({ count, path }, mark) => ({
    title: plural(count, { one: '# subfolder is not read.', other: '# subfolders are not read.' }),
    body: [
      t`This reader takes a subfolder for an empty file, which is dropped or fails its task.`,
      example({ count, path }, mark),
    ],
  }),

  skippedSubfolders: ({ count, path }, mark) => ({
    title: plural(count, { one: '# subfolder is skipped.', other: '# subfolders are skipped.' }),
    body: [t`Spark gives no warning when it skips a subfolder.`, example({ count, path }, mark)],
  }),

  colonInNames({ count, ...values }, mark) {
    const path = mark.path(values.path)
    return {
      title: plural(count, { one: '# name has a colon.', other: '# names have a colon.' }),
      body: [
        t`Object stores allow that, but HDFS does not, and Hadoop’s local filesystem fails on opening a file such as ${path}.`,
      ],
    }
  },

  filteredFiles: ({ count }) => ({
    title: plural(count, { one: 'Your filter leaves out # file.', other: 'Your filter leaves out # files.' }),
  }),

  hiddenNames({ count, path }, mark) {
    const name = mark.path(nameOf(path))
    return {
      title: plural(count, { one: '# hidden name is skipped.', other: '# hidden names are skipped.' }),
      body: [t`Spark takes no data from a name such as ${name}.`],
    }
  },
}
