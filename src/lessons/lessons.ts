import type { Lesson } from './lesson'

const modules = import.meta.glob<Lesson>('./course/*.ts', { eager: true, import: 'default' })

/** Every file in course/, in the order of their names. The rest of the name is the id under which progress is stored. */
export const LESSONS: Array<Lesson & { id: string }> = Object.keys(modules)
  .sort()
  .map((path) => ({ ...modules[path], id: path.replace(/^.*\/\d+-|\.ts$/g, '') }))
