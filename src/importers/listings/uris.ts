import { WORKING_FOLDER, locate } from '../../core/fs/namespace'

export const storeOf = (uri: string): string => /^[^/]*\/\/[^/]*/.exec(uri)![0]

/** Old S3 URIs can hold `id:secret@`, and the secret can hold slashes. Azure's `container@` stays. */
export const withoutPassword = (uri: string): string =>
  uri.replace(/^([a-z][a-z\d+.-]*:\/\/)[^/:@[]*:(?!\d*(?:\/|$))[^@]*@?/i, '$1')

/**
 * A path as a shell or Hadoop prints it, made whole. A relative one starts in the working folder. What had to be added
 * to it is noted in `madeUp`.
 */
export function uriOf(printed: string, defaultStore: string, madeUp: Set<string>): string {
  const [, scheme, authority = '', rest = ''] =
    /^([a-z][a-z\d+.-]*):(?=\/)(?:\/\/([^/]*))?(.*)$/is.exec(withoutPassword(printed)) ?? []
  const home = scheme?.toLowerCase()
  const isStoreNamed = home && (home !== 'hdfs' || authority)
  const store = isStoreNamed ? `${home}://${authority.toLowerCase()}` : defaultStore
  const isRelative = !home && !printed.startsWith('/')
  // `file://` and `dbfs://` have no host to make up.
  if (!isStoreNamed && !store.endsWith('//')) madeUp.add(store)
  if (isRelative) madeUp.add(store + WORKING_FOLDER)
  const path = home ? rest : isRelative ? `${WORKING_FOLDER}/${printed}` : printed
  const isPlain = !/\/\.{0,2}(\/|$)/.test(path)
  return isPlain ? store + path : [store, ...locate(store + path).names].join('/')
}
