// `aws s3api list-objects-v2` and `list-objects`, with --output json or text.
import { LIMITS, checkLimit } from '../../core/model/limits'
import type { Line } from '../lines'
import { wordsOf } from '../terminal'
import type { ListingBuilder } from './listing'
import type { ListingFormat, ListingReader } from './listing-format'
import { addKey, bucketUri } from './s3-keys'

const STRING = String.raw`"(?:[^"\\]|\\.){0,8192}"`
/** Pages follow each other, and a paste can start or stop anywhere, so the text is seldom one JSON value. */
const TOKEN = new RegExp(String.raw`(${STRING})(?:\s*:\s*(${STRING}|[^\s,{}[\]"]+))?|[{}]`, 'g')
const JSON_ENTRY = /^(?:[[{].*?)?"(?:(?:Contents|CommonPrefixes)"\s*:\s*\[|Key"\s*:\s*")/
const JSON_LINE = /^(?:[[\]{}][\s[\]{},]*(?:"|$)|"\w+"\s*:|"[A-Z\d]+",?$)/

/** Text has an object's fields in the order of their names: ChecksumType, ETag, Key, LastModified, Size, StorageClass. */
const TEXT_ENTRY =
  /^CONTENTS\s+(?:[A-Z_]+\s+)?"?[\w-]+"?\s+(.+?)\s+\d{4}-\d\d-\d\dT[\d:.+Z-]+\s+(\d{1,15})(?:\s+[A-Z_]+)?$/s
const TEXT_PREFIX = /^COMMONPREFIXES\s+(.+)$/s
const TEXT_OTHER = /^(?:NEXTTOKEN|OWNER|CHECKSUMALGORITHM|RESTORESTATUS)\s|^None$/

/** A JSON object that has not ended yet. */
interface OpenObject {
  fields: Map<string, string>
  /** Of its key. */
  line?: Line
}

interface Entry {
  key: string
  /** Absent for a common prefix. */
  size?: number
  line: Line
}

function stringIn(json = ''): string | undefined {
  try {
    return json.startsWith('"') ? (JSON.parse(json) as string) : undefined
  } catch {
    return undefined
  }
}

class PagesReader implements ListingReader {
  /** The first stands for a page whose start was not pasted. */
  private readonly open: OpenObject[] = [{ fields: new Map() }]
  /** A page names its bucket after its keys, if at all. */
  private readonly entries: Entry[] = []
  private isInPrefixes = false
  private isCutShort = false

  constructor(
    private readonly listing: ListingBuilder,
    private bucket?: string,
  ) {}

  read(line: Line): boolean {
    const { text } = line
    if (JSON_LINE.test(text)) return this.readJson(line)
    const [, key, size] = TEXT_ENTRY.exec(text) ?? TEXT_PREFIX.exec(text) ?? []
    if (key) this.add({ key, size: size === undefined ? undefined : Number(size), line })
    if (text.startsWith('NEXTTOKEN')) this.isCutShort = true
    return !!key || TEXT_OTHER.test(text)
  }

  finish(): void {
    // The last digits of its size may be missing.
    for (const { line } of this.open) if (line) this.listing.skip(line, 'unreadable')
    this.addEntries()
    if (this.isCutShort || this.open.length > 1) this.listing.caveats.add('morePages')
    else this.listing.caveats.delete('morePages')
  }

  private readJson(line: Line): boolean {
    for (const [token, name, value] of line.text.matchAll(TOKEN)) {
      if (token === '{') checkLimit(LIMITS.nesting, this.open.push({ fields: new Map() }))
      else if (token === '}') this.closeObject(line)
      else this.readField(name.slice(1, -1), value, line)
    }
    return true
  }

  private readField(name: string, value: string | undefined, line: Line): void {
    if (name === 'Contents' || name === 'CommonPrefixes') {
      this.isInPrefixes = name === 'CommonPrefixes'
      if (!this.isInPrefixes) this.isCutShort = false
    }
    if (name === 'NextToken' || name === 'NextContinuationToken') this.isCutShort = value !== 'null'
    if (name === 'IsTruncated') this.isCutShort = value === 'true'
    const object = this.open.at(-1)!
    const isKey = name === 'Key' || (name === 'Prefix' && this.isInPrefixes && this.open.length > 2)
    if (isKey && object.line) this.listing.skip(object.line, 'unreadable')
    if (isKey) object.line = { ...line, text: `"${name}": ${value ?? ''}` }
    if (value !== undefined) object.fields.set(name, value)
  }

  private closeObject(last: Line): void {
    const { fields, line } = this.open.pop()!
    if (this.open.length === 0) this.open.push({ fields: new Map() })
    const [key, prefix, bucket] = ['Key', 'Prefix', 'Name'].map((name) => stringIn(fields.get(name)))
    const size = fields.get('Size') ?? ''
    if (bucket && this.open.length === 1) {
      this.bucket = bucket
      this.addEntries()
    }
    // list-object-versions prints versions that are gone in the same way.
    if (line && key && /^\d{1,15}$/.test(size) && !fields.has('VersionId')) this.add({ key, size: Number(size), line })
    else if (line && prefix) this.add({ key: prefix, line })
    else if (line || size) this.listing.skip(line ?? { ...last, text: `"Size": ${size}` }, 'unreadable')
  }

  private add(entry: Entry): void {
    checkLimit(LIMITS.files, this.entries.push(entry))
    if (entry.size !== undefined) this.isCutShort = false
  }

  private addEntries(): void {
    if (this.entries.length === 0) return
    const base = bucketUri(this.bucket, this.listing)
    for (const { key, size, line } of this.entries.splice(0)) {
      if (size === undefined) this.listing.subfolder(`${base}/${key.replace(/\/$/, '')}`, 'unlisted', line)
      else addKey(this.listing, `${base}/${key}`, { size }, line)
    }
  }
}

export const awsS3Api: ListingFormat = {
  name: 'aws s3api list-objects-v2',
  command: /\bs3api\s+list-objects(?:-v2)?\b/,
  signature: /^\{$/,
  isEntry: (text, isExpected) =>
    (isExpected ? JSON_LINE : JSON_ENTRY).test(text) || TEXT_ENTRY.test(text) || TEXT_PREFIX.test(text),
  resemblesEntry: /^CONTENTS\s|^(-\s+)?Key:\s|"Key"\s*:/,
  hasLongLines: true,
  hasPages: true,

  open(listing, command) {
    const words = wordsOf(command?.args ?? '').flatMap((word) => word.split('='))
    const at = words.findIndex((word) => /^--?bucket$/.test(word))
    return new PagesReader(listing, at < 0 ? undefined : words[at + 1])
  },
}
