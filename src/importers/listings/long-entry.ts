// One line of `ls -l`, which `find -ls` prints too.
const MONTH = String.raw`\d{0,2}\p{L}[\p{L}\p{M}.]{0,12}`
const DAY = String.raw`\d\d?[.日일]?`
const TIME_OR_YEAR = String.raw`(?:\d\d?:\d\d:\d\d\s+\d{4}|\d\d?[:.]\d\d|\d{4})`
const ISO_TIME = String.raw`\d\d:\d\d(?::[\d.]+(?:\s[+-]\d{4})?)?`
const DATE = [
  String.raw`(?:${MONTH}\s+${DAY}|${DAY}\s+${MONTH})\s+${TIME_OR_YEAR}`,
  // macOS gives the month as a bare number in Chinese, Japanese and Korean.
  String.raw`(?:1[0-2]|[1-9])\s+(?:[12]?\d|3[01])\s+(?:\d\d:\d\d|(?:19|20)\d\d)(?!\s+\d{4}-\d\d-\d\d\s)`,
  String.raw`(?:\d{4}-)?\d\d-\d\d\s+${ISO_TIME}`,
  String.raw`\d{4}-\d\d-\d\d`,
].join('|')
// -i and -s put numbers in front. A group can hold spaces or be left out, so the size is found from the date.
export const LONG_ENTRY = new RegExp(
  String.raw`^(?:\d\S*\s+){0,2}([-dlbcps])([-rwxsStT]{9})[.+@]?\s+\d+\s+\S+(?=\s).*?\s(\d[\d.,'\u202f]*[BKMGTPk]?)\s+(?:${DATE})\s+(.+)$`,
  'su',
)
