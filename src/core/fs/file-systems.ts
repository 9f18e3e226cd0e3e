import { InputError } from '../model/errors'
import type { Conf } from '../model/settings/conf'
import { DEFAULT_FS } from '../model/settings/rows/listing'
import { defaultUriOf } from './default-fs'
import { FileSystem } from './file-system'
import type { Namespace } from './namespace'
import { parsePath, printPath, printUri, type Path } from './path'
import { pathError } from './problems'
import {
  LOCAL_FILE_SYSTEM,
  UNMODELLED_SCHEMES,
  classesOnPath,
  defaultClassName,
  mayServe,
  shownSchemes,
  type FileSystemClass,
} from './registry'
import { disableCacheSetting, implSetting } from './scheme-settings'
import type { ListingTrace } from './trace'

/** The steps of one call of FileSystem.get, as far as it came. */
export interface Lookup {
  /** The index of an input path, or one of the two things that Spark asks for on its own before it lists any. */
  purpose?: number | 'local' | 'workingFolder'
  scheme?: string
  authority?: string
  cache?: 'hit' | 'miss' | 'disabled'
  className?: string
  classFrom?: 'setting' | 'registry'
  /** Counts the instances in the order in which they were made. */
  instance?: number
}

interface Instance {
  fileSystem: FileSystem
  made: Pick<Lookup, 'className' | 'classFrom' | 'instance'>
}

/** What java.net.URI takes for a host and port. Anything else, such as a name with `_`, leaves `getHost` null. */
function hasHost(authority: string): boolean {
  const [, host] = /^(?:[^@]*@)?(\[[\da-f:.]+\]|[^:@]*)(?::\d{0,9})?$/i.exec(authority) ?? ['', '']
  if (host.startsWith('[')) return true
  const labels = host.replace(/\.$/, '').split('.')
  if (/^\d+(\.\d+){3}$/.test(host)) return labels.every((label) => Number(label) < 256)
  const isLabel = (label: string): boolean => /^[a-z\d-]+$/i.test(label) && label[0] !== '-' && !label.endsWith('-')
  return labels.every(isLabel) && (labels.length === 1 || /^[a-z]/i.test(labels.at(-1)!))
}

/** FileSystem.get with its cache, which starts as a new Spark application's does. */
export class FileSystems {
  private readonly cache = new Map<string, Instance>()
  private readonly classes: FileSystemClass[]
  private readonly shown: string[]
  private instanceCount = 0

  constructor(
    private readonly namespace: Namespace,
    private readonly conf: Conf,
    private readonly trace?: ListingTrace,
  ) {
    this.classes = classesOnPath(namespace, conf.get(DEFAULT_FS))
    this.shown = shownSchemes(namespace, conf.get(DEFAULT_FS))
  }

  /** Mirrors Path.getFileSystem. */
  get(path: Path, purpose?: Lookup['purpose']): FileSystem {
    const lookup: Lookup = { purpose }
    this.trace?.lookups.push(lookup)
    let { scheme, authority } = path
    let uri = printUri(path)
    if (authority === undefined) {
      const fallback = defaultUriOf(this.conf)
      if (scheme === undefined || (scheme === fallback.scheme && fallback.authority !== undefined)) {
        ;({ scheme, authority, text: uri } = fallback)
      }
    }
    // Java prints a missing scheme as null, and so looks for fs.null.impl.
    scheme ??= 'null'
    Object.assign(lookup, { scheme, authority })

    const key = `${scheme}://${authority ?? ''}`.toLowerCase()
    const isCached = !this.conf.get(disableCacheSetting(scheme))
    let instance = isCached ? this.cache.get(key) : undefined
    lookup.cache = !isCached ? 'disabled' : instance ? 'hit' : 'miss'
    instance ??= this.create(scheme, authority, uri, lookup)
    if (isCached) this.cache.set(key, instance)
    Object.assign(lookup, instance.made)
    return instance.fileSystem
  }

  /** Mirrors FileSystem.getLocal, which casts what it gets. The words are those of Java 17. */
  getLocal(): FileSystem {
    const fileSystem = this.get({ scheme: 'file', path: '/' }, 'local')
    const className = fileSystem.type.name
    if (className === LOCAL_FILE_SYSTEM) return fileSystem
    const message =
      `class ${className} cannot be cast to class ${LOCAL_FILE_SYSTEM} ` +
      `(${className} and ${LOCAL_FILE_SYSTEM} are in unnamed module of loader 'app')`
    throw pathError('ClassCastException', message, { kind: 'notLocalFileSystem', scheme: 'file', className })
  }

  private classFor(scheme: string, lookup: Lookup): FileSystemClass {
    const isShown = this.shown.includes(scheme)
    if (!isShown && UNMODELLED_SCHEMES.includes(scheme)) throw new InputError('unmodelledScheme', { scheme })
    const chosen = this.conf.get(implSetting(scheme))
    const className = chosen ?? defaultClassName(scheme, this.classes, this.conf.release)
    if (className === undefined) {
      if (isShown) return { name: '', home: scheme, isClustersOwn: true }
      const problem = { kind: 'unknownScheme', scheme } as const
      if (this.conf.release === '2.4') throw pathError('IOException', `No FileSystem for scheme: ${scheme}`, problem)
      throw pathError('UnsupportedFileSystemException', `No FileSystem for scheme "${scheme}"`, problem)
    }
    Object.assign(lookup, { className, classFrom: chosen === undefined ? 'registry' : 'setting' })
    const type = this.classes.find(({ name }) => name === className)
    if (type) return type
    if (isShown && mayServe(className, scheme)) return { name: className, home: scheme, isClustersOwn: true }
    const message = `java.lang.ClassNotFoundException: Class ${className} not found`
    throw pathError('RuntimeException', message, { kind: 'missingClass', scheme, className })
  }

  private create(scheme: string, authority: string | undefined, uri: string, lookup: Lookup): Instance {
    const type = this.classFor(scheme, lookup)
    const isLocal = type.home === 'file'
    // Google's bucket names may hold an underscore.
    if (!isLocal && !type.isClustersOwn && !(authority !== undefined && (type.home === 'gs' || hasHost(authority)))) {
      throw pathError('IOException', `Incomplete HDFS URI, no host: ${uri}`, { kind: 'noHost', scheme, authority })
    }
    const fileSystem = new FileSystem(this.namespace, type, isLocal ? 'file' : scheme, isLocal ? undefined : authority)
    const { className, classFrom } = lookup
    return { fileSystem, made: { className, classFrom, instance: this.instanceCount++ } }
  }
}

/** Mirrors `path.getFileSystem(conf).makeQualified(path)`. */
export function resolvePath(
  namespace: Namespace,
  conf: Conf,
  text: string,
  trace?: ListingTrace,
): { fileSystem: FileSystem; path: Path } {
  if (trace) trace.inputs = [{ typed: text }]
  const typed = parsePath(text)
  const fileSystem = new FileSystems(namespace, conf, trace).get(typed, 0)
  const path = fileSystem.qualify(typed)
  if (trace) trace.inputs[0].path = printPath(path)
  return { fileSystem, path }
}
