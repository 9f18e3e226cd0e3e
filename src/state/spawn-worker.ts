export function spawnWorker(): Worker {
  return new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' })
}
