export const LINK_VERSION = '1'

/** What follows the # of a link: `v1=DATA`, or `embed&v1=DATA`. */
export interface Fragment {
  isEmbed: boolean
  version: string
  data: string
}

export function printFragment(data: string, isEmbed: boolean): string {
  return `#${isEmbed ? 'embed&' : ''}v${LINK_VERSION}=${data}`
}

/** Gives nothing for a fragment that is not a link's. Mail and chat programs escape marks, and HTML its ampersand. */
export function parseFragment(hash: string): Fragment | undefined {
  const parts = /^#(embed(?:&amp;|&|%26))?v(\d{1,6})(?:=|%3D|$)(.*)$/is.exec(hash)
  return parts ? { isEmbed: !!parts[1], version: parts[2], data: parts[3] } : undefined
}
