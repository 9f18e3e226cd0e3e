import { fromBase64 } from '../model/bytes/base64'
import { generatedSource } from '../model/bytes/generated'
import { memorySource, type ByteSource } from '../model/bytes/source'
import { encodeText } from '../model/bytes/utf8'
import { Namespace, trimmed, type FileNode } from './namespace'
import { LIMITS, checkLimit } from '../model/limits'
import type { ScenarioFile } from '../model/scenario'

function sourceOf({ text, base64, size = 0, lineLength }: ScenarioFile): ByteSource | undefined {
  if (text !== undefined) return memorySource(encodeText(text))
  if (lineLength !== undefined) return generatedSource({ size, lineLength })
  if (base64 === undefined) return undefined
  return memorySource(fromBase64(base64))
}

export function nodeOf(file: ScenarioFile): FileNode {
  const { size = 0, sizeRange, layout, blockSize, blocks, placement } = file
  const source = sourceOf(file)
  const origin = !source ? 'listed' : source.lineLength ? 'generated' : 'stored'
  return trimmed({
    type: 'file',
    origin,
    size: source?.size ?? size,
    sizeRange,
    source,
    layout,
    blockSize,
    blocks,
    placement,
  })
}

export function namespaceOf(files: readonly ScenarioFile[]): Namespace {
  checkLimit(LIMITS.files, files.length)
  const namespace = new Namespace()
  for (const file of files) {
    if (file.path.endsWith('/')) namespace.mkdirs(file.path)
    else namespace.put(file.path, nodeOf(file))
  }
  return namespace
}

/** A file by its size or its recipe, without its content or its layout. */
export function scenarioFileOf(path: string, node: FileNode): ScenarioFile {
  const { size, sizeRange, blockSize, blocks, placement, source } = node
  return { path, size, lineLength: source?.lineLength, sizeRange, blockSize, blocks, placement }
}
