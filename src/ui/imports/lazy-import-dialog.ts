import { lazyPart } from '../shared/lazy-part'

export const LazyImportDialog = lazyPart(() => import('./ImportDialog'), 'ImportDialog')
