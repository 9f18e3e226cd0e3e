/** `a.txt.gz`, or else `a (2).txt.gz` and so on: the ending stays, because it picks the codec. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  const [, stem, ending] = /^(.+?)((?:\.[a-z]\w{0,9}){0,3})$/is.exec(name) ?? [name, name, '']
  let free = name
  for (let nth = 2; isTaken(free); nth++) free = `${stem} (${nth})${ending}`
  return free
}

/** The name that `freeName` would have made this one from. */
export function originalName(name: string): string {
  return name.replace(/ \(\d+\)(?=(?:\.\w+)*$)/, '')
}
