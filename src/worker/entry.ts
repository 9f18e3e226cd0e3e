// WebKit runs a worker's first script a second time if a lazy chunk imports it, which would start a second session.
// So this script holds nothing, and the build keeps all that it imports in another chunk.
import './main'
