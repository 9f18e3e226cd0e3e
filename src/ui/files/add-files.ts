import { dropFiles } from '../../state/workspace/workspace'
import type { DroppedItem } from '../../worker/files/drops'
import { revealTab } from '../shared/reveal'
import { itemsOfChoice } from './dropped-items'

export async function addFiles(items: DroppedItem[]): Promise<void> {
  await dropFiles(items)
  revealTab()
}

export function chooseFiles(files: File[]): void {
  if (files.length > 0) void addFiles(itemsOfChoice(files))
}

export function chooseFolder(files: File[]): void {
  void addFiles(files.length > 0 ? itemsOfChoice(files) : [{ name: '', files: [] }])
}
