// The one set of sentences for findings, which the screen and the command line share.
import type { Finding, Findings } from '../../core/model/finding'
import { formatCount } from '../../core/model/sizes'
import { joinSentences } from '../joins'
import { visible } from '../visible'
import { BAD_FILE_WORDING } from './bad-files'
import { CODEC_WORDING } from './codecs'
import { CONTENT_WORDING } from './content'
import { COUNT_WORDING } from './count'
import { DAMAGE_WORDING } from './damaged-records'
import { DATA_FRAME_WORDING } from './data-frame'
import { GROUP_WORDING } from './groups'
import { IMPORT_WORDING } from './imports'
import { OPTION_WORDING } from './options'
import { KIND_WORDING } from './kinds'
import { PARTITION_WORDING } from './partitions'
import { PATH_WORDING } from './paths'
import { RDD_READER_WORDING } from './rdd-readers'
import { SETTING_WORDING } from './settings'
import { TEXT_WORDING } from './text'
import type { Marks, Wording, Words } from './words'
import { WRITE_WORDING } from './writes'

export const WORDING: Wording<Findings> = {
  ...PARTITION_WORDING,
  ...GROUP_WORDING,
  ...COUNT_WORDING,
  ...SETTING_WORDING,
  ...RDD_READER_WORDING,
  ...DATA_FRAME_WORDING,
  ...OPTION_WORDING,
  ...KIND_WORDING,
  ...PATH_WORDING,
  ...CODEC_WORDING,
  ...BAD_FILE_WORDING,
  ...IMPORT_WORDING,
  ...CONTENT_WORDING,
  ...DAMAGE_WORDING,
  ...TEXT_WORDING,
  ...WRITE_WORDING,
}

/** A finding's title, and the sentences that follow it. */
export function sentencesOf<Code extends keyof Findings>({ code, values }: Finding<Code>, mark: Marks): string[] {
  const { title, body = [] }: Words = WORDING[code](values, mark)
  return [title, ...body.filter((sentence) => typeof sentence === 'string')]
}

const same = (text: string): string => text
const PLAIN: Marks = { name: visible, path: visible, code: same, unbroken: same, partition: formatCount, aside: same }

export const findingText = (finding: Finding): string => joinSentences(sentencesOf(finding, PLAIN))
