import { decodeText } from '../../core/model/bytes/utf8'
import type { FileNode, Namespace } from '../../core/fs/namespace'
import { EXAMPLE } from '../../example/example'
import type { Change } from '../../stores/workspace'

const [{ path, text = '' }] = EXAMPLE.files

/** What a new workspace starts with. */
export const exampleFiles = (): Change[] => [{ op: 'put', path, content: { origin: 'stored', blob: new Blob([text]) } }]

/** The example's file, if it is still as a new workspace has it. It is then nothing of the user's. */
export async function untouchedExample(namespace: Namespace): Promise<FileNode | undefined> {
  const node = namespace.get(path)
  if (node?.type !== 'file' || node.origin !== 'stored' || node.blockSize !== undefined) return undefined
  const bytes = node.size === new Blob([text]).size ? await node.source?.read(0, node.size) : undefined
  return bytes && decodeText(bytes) === text ? node : undefined
}
