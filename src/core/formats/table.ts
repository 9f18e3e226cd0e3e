import type { GroupCloseUp } from './columnar/close-up'
import type { GroupUnit } from './columnar/groups'
import type { KeyedUnit } from './file-records'
import type { Format } from './format'
import type { Realignment } from './text/edge'
import { textFormat } from './text/text'
import { wholeFileFormat } from './whole-file/whole-file'

/** The types of each format's own answers, which reach its view through the worker's queries. */
interface Answers {
  text: { unit: KeyedUnit; closeUp: Realignment }
  wholeFile: { unit: KeyedUnit; closeUp: never }
  rowLines: { unit: KeyedUnit; closeUp: Realignment }
  multiLine: { unit: KeyedUnit; closeUp: never }
  parquet: { unit: GroupUnit; closeUp: GroupCloseUp }
  orc: { unit: GroupUnit; closeUp: GroupCloseUp }
}

/** A reader makes its format from one of these and the read's options. Those of tables load late: see readers/data-frame/tables.ts. */
export const FORMATS = {
  text: textFormat,
  wholeFile: wholeFileFormat,
} satisfies { [Name in FormatName]?: (...options: never[]) => Format<UnitOf<Name>, CloseUpOf<Name>> }

export type FormatName = keyof Answers
export type UnitOf<Name extends FormatName = FormatName> = Answers[Name]['unit']
export type CloseUpOf<Name extends FormatName = FormatName> = Answers[Name]['closeUp']
