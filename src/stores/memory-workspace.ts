import { generatedSource, type Generated } from '../core/model/bytes/generated'
import type { ByteSource } from '../core/model/bytes/source'
import { Namespace, type FileNode, type Node } from '../core/fs/namespace'
import { nameOf } from '../core/fs/path'
import { Recent } from '../core/model/recent'
import { blobSource } from './blob-source'
import { Draft, type Edit } from './edits'
import { sourceOfStored } from './stored-bytes'
import type { Change, Deletion, Workspace } from './workspace'

const lastRecipe = new Recent<string, ByteSource>(1)

/** A million files of one recipe share one source. */
export function sourceOfRecipe(recipe: Generated): ByteSource {
  return lastRecipe.obtain(`${recipe.size} ${recipe.lineLength}`, () => generatedSource(recipe))
}

function nodeOf({ path, content, blockSize, blocks }: Change & { op: 'put' }): FileNode {
  const { origin } = content
  if (origin === 'restored') return content.node
  if (origin === 'listed') return { type: 'file', ...content, blockSize, blocks }
  if (origin === 'generated')
    return { type: 'file', origin, size: content.size, source: sourceOfRecipe(content), blockSize, blocks }
  if (origin === 'stored') {
    const source = sourceOfStored(content, nameOf(path))
    return { type: 'file', origin, size: source.size, source, blockSize, blocks }
  }
  const { file, size } = content
  return { type: 'file', origin, size, source: file && blobSource(file, nameOf(path)), blockSize, blocks }
}

export function editOf(change: Change): Edit {
  return change.op === 'put' ? { op: 'put', path: change.path, node: nodeOf(change) } : change
}

export function deletesOf(nodes: Map<string, Node>): Change[] {
  return Array.from(nodes, ([path, only]) => ({ op: 'delete', path, only }))
}

/** Files that last as long as the tab. */
export class MemoryWorkspace implements Workspace {
  constructor(readonly namespace = new Namespace()) {}

  async apply(changes: readonly Change[]): Promise<void> {
    new Draft(this.namespace).make(changes.map(editOf)).commit()
  }

  async remove(nodes: Map<string, Node>): Promise<Deletion> {
    await this.apply(deletesOf(nodes))
    return { undo: (changes) => this.apply(changes), forget: async () => {} }
  }

  async refresh(): Promise<void> {}
}
