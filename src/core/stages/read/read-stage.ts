import type { Format } from '../../formats/format'
import type { Piece } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { taskLocations } from '../../readers/preferred-locations'
import { readerOf } from '../../readers/readers'
import { splitsOf, type Plan } from '../../splits/plan'
import type { LineObserver, RunnerOptions, Stage, TaskRunner } from '../stage'
import { PartWriter, isWrittenInBulk } from './part-writer'

/** The partitions that the reader planned. Each task reads its splits one after another. */
export function readStage(plan: Plan, conf: Conf): Stage {
  return splitsStage(plan, conf, (partition) => taskLocations(plan, partition, conf))
}

/** Any grouping of whole splits. */
export function splitsStage(plan: Omit<Plan, 'reasons'>, conf: Conf, taskLocations: Stage['taskLocations']): Stage {
  const { input } = plan.splits
  // Asked for late, because a setting that spoils the reading does not stop the tasks from being placed.
  const format = (): Format => readerOf(conf).format(conf)
  return {
    partitionCount: plan.packing.partitionCount,
    input,
    splitsOf: (partition) => splitsOf(plan, partition),
    splitCountOf: (partition) => plan.packing.sizeOf(partition),
    taskLocations,
    runsFasterInParallel() {
      const recordFormat = format()
      return input.files.every((file) => isWrittenInBulk(file, recordFormat))
    },
    openRunner: (job, onRead, options) => readRunner(plan, format(), job, onRead, options),
  }
}

function readRunner(
  plan: Omit<Plan, 'reasons'>,
  format: Format,
  job: Job,
  onRead?: (bytes: number) => void,
  { masksLineFeeds }: RunnerOptions = {},
): TaskRunner {
  const writer = new PartWriter(format, job, masksLineFeeds)

  async function* run(partition: number, observer?: LineObserver): AsyncGenerator<Piece> {
    for (const split of splitsOf(plan, partition)) {
      await job.pace()
      let readBytes = 0
      const reach = (offset: number): void => {
        const reached = Math.max(0, Math.min(offset - split.start, split.length))
        onRead?.(reached - readBytes)
        readBytes = reached
      }
      let [offset, isEmpty] = [split.start, true]
      for await (const piece of writer.pieces(split, reach, observer)) {
        isEmpty = false
        // Uncompressed text is about as long when written as when read.
        if (!split.file.codec) reach((offset += piece.bytes.length))
        yield piece
      }
      reach(Infinity)
      if (isEmpty && format.endsAtIgnoredFile) return
    }
  }

  return { run, close: () => writer.close() }
}
