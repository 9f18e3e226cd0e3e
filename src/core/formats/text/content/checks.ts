import type { ContentCheck } from '../../content-check'
import { checkRecords } from './damage-check'
import { checkText } from './text-check'

export const LINE_CHECKS: ContentCheck[] = [checkRecords, checkText]
export const WHOLE_TEXT_CHECKS: ContentCheck[] = [checkText]
