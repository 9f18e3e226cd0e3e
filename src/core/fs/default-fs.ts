import type { Conf } from '../model/settings/conf'
import { javaTrim } from '../model/settings/parsers'
import { DEFAULT_FS } from '../model/settings/rows/listing'
import type { Path } from './path'
import { pathError } from './problems'

const ILLEGAL = /[\p{Cc}\p{Z}"<>\\^`{|}]/u

/** Where `new URI(text)` would stop. Unlike a Path, it wants its text encoded. */
function syntaxFault(text: string, { scheme, authority, path }: Path): string | undefined {
  const illegalInScheme = scheme?.search(/^[^a-z]|[^a-z\d+.-]/i) ?? -1
  const authorityAt = text.length - path.length - (authority?.length ?? 0)
  if (scheme === '') return 'Expected scheme name at index 0'
  if (illegalInScheme >= 0) return `Illegal character in scheme name at index ${illegalInScheme}`
  if (authority === '' && path === '') return `Expected authority at index ${authorityAt}`
  if (ILLEGAL.test(authority ?? '')) return `Illegal character in authority at index ${authorityAt}`
  if (ILLEGAL.test(path))
    return `Illegal character in path at index ${text.length - path.length + path.search(ILLEGAL)}`
  return undefined
}

/** Mirrors FileSystem.getDefaultUri, which still takes `local` and a bare `host:port`. */
export function defaultUriOf(conf: Conf): Path & { scheme: string; text: string } {
  const name = conf.release === '4.1' ? javaTrim(conf.get(DEFAULT_FS)) : conf.get(DEFAULT_FS)
  const text = name === 'local' ? 'file:///' : name.includes('/') ? name : `hdfs://${name}`
  const [, scheme, authority, path] = /^(?:([^:/]*):)?(?:\/\/([^/]*))?(.*)$/s.exec(text)!
  const fault = syntaxFault(text, { scheme, authority, path })
  if (fault || scheme === undefined) {
    const message = fault ? `${fault}: ${text}` : `No scheme in default FS: ${text}`
    throw pathError('IllegalArgumentException', message, { kind: 'badDefaultFs' })
  }
  return { scheme, authority: authority || undefined, path, text }
}
