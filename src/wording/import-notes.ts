// What the preview and `splitscope import` both say about an import.
import { plural, t } from '@lingui/core/macro'
import { joinItems } from './joins'
import type { SkippedLine } from '../importers/listings/listing'
import type { Examples, ImportNote } from '../importers/notes'
import type { WithheldReason } from '../importers/settings/keep-modelled'

/** It ends in a colon, because the line itself follows. */
export function skippedLineText({ lineNumber, reason }: SkippedLine): string {
  switch (reason) {
    case 'unreadable':
      return t`Line ${lineNumber} looks like an entry but cannot be read:`
    case 'duplicate':
      return t`Line ${lineNumber} repeats a path with another size, so the first size is used:`
    case 'alsoFolder':
      return t`Line ${lineNumber} is a file with the name of a folder, and is left out:`
    case 'badName':
      return t`Line ${lineNumber} has a name that is empty, “.” or “..”, which no Hadoop path can reach:`
    case 'blocksCut':
      return t`Line ${lineNumber} is a file that lacks some of its block lines, so its replicas are left out:`
    case 'link':
      return t`Line ${lineNumber} is a link or a special file, and is left out:`
    case 'commandError':
      return t`Line ${lineNumber} is an error or warning from the command, so files may be missing:`
  }
}

export function moreSkippedText(count: number): string {
  return plural(count, { one: '# more line is left out.', other: '# more lines are left out.' })
}

function withheldText(key: string, reason: WithheldReason): string {
  switch (reason) {
    case 'wrongFile':
      return t`${key} is left out, because Spark does not take it from this kind of file.`
    case 'needsPrefix':
      return t`${key} is left out, because it counts only when it is set in Spark’s own configuration, with spark.hadoop. before its name.`
    case 'shellVariable':
      return t`${key} is left out, because its value comes from a variable or a placeholder. Write the value in its place.`
    case 'redacted':
      return t`${key} is left out, because the Spark UI hides its value.`
    case 'afterApplication':
      return t`A value for ${key} is left out, because it follows the application’s file, so Spark passes it to the application unread.`
    case 'otherMaster':
      return t`The option for ${key} is left out, because spark-submit ignores it with this master.`
    case 'overridden':
      return t`${key} is left out, because Spark replaces it as it starts.`
    case 'variable':
      return t`${key} is left out, because its value comes from a variable or an entity that is not imported.`
    case 'credentials':
      return t`${key} is left out, because its value holds credentials.`
    case 'runsOn':
      return t`${key} is left out, because its value runs on into another setting.`
  }
}

export function examplesText({ count, first }: Examples): string {
  const [names, moreCount] = [joinItems(first.map(String)), count - first.length]
  return moreCount === 0 ? names : plural(moreCount, { one: `${names} and # more`, other: `${names} and # more` })
}

export function importNoteText(note: ImportNote): string {
  if (note.code === 'withheld') return withheldText(note.key, note.reason)
  if (note.code === 'noSettings') return t`No setting was found in the configuration.`
  if (note.code === 'nearestRelease') {
    const { version, release } = note
    return t`Spark ${version} is not modelled, so Spark ${release} stands in for it.`
  }
  const { count } = note
  const examples = examplesText(note)
  switch (note.code) {
    case 'unreadLines':
      return plural(count, {
        one: `No setting could be read at line ${examples}.`,
        other: `No setting could be read at lines ${examples}.`,
      })
    case 'includeLines':
      return plural(count, {
        one: `Another file is included at line ${examples}. Import that one too.`,
        other: `Other files are included at lines ${examples}. Import those too.`,
      })
  }
}
