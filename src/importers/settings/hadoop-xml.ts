// The properties that Hadoop's Configuration takes from a file such as core-site.xml.
import { CERTAIN, type Format } from '../format'
import { settingsSink, type Parsed, type Property } from './keep-modelled'
import { readXml } from './xml'

const NAME = '*-site.xml'

/** A file's own entity may stand for a secret, so it becomes a variable that has no value. */
const OWN_ENTITY = '${entity}'

function parse(lines: string[]): Parsed {
  const properties: Property[] = []
  const includeLines: number[] = []
  readXml(lines, OWN_ENTITY, ({ name, fields, lineNumber }) => {
    if (/(^|:)include$/.test(name)) includeLines.push(lineNumber)
    // Hadoop 3 also takes these fields as attributes.
    const [key, value] = [fields.get('name')?.trim(), fields.get('value')]
    // Hadoop skips a property without a value, and Spark takes none of its own settings from Hadoop.
    if (name !== 'property' || !key || !value) return
    const isFinal = fields.get('final') === 'true'
    properties.push({ key, value, lineNumber, isFinal, isUsedBySpark: !key.startsWith('spark.') })
  })
  return { properties, includeLines }
}

export const hadoopXml: Format = {
  name: NAME,
  evidence: (line) => (/^\s*</.test(line) && /<(configuration|property)(\s|>|$)/.test(line) ? CERTAIN : 0),
  open: () => settingsSink(NAME, parse),
}
