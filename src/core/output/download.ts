import { PARALLEL_READS, inParallel } from '../model/bytes/parallel-reads'
import { UNHURRIED, type Job } from '../model/job'
import type { Conf } from '../model/settings/conf'
import type { Plan } from '../splits/plan'
import { planStages } from '../stages/stages'
import { SUCCESS } from './names'
import { checkCanSave } from './obstacle'
import { planTextFiles, type OutputPlan } from './output-plan'
import { OutputWriter, type WriteProgress } from './output-writer'
import { outputCodecOf } from './save-settings'
import { Spool, handOver } from './spool'
import { ZipWriter } from './zip'

export interface DownloadedFile {
  name: string
  blob: Blob
}

/** The files that the scenario's save would write, with its codec. */
export async function planDownload(plan: Plan, conf: Conf, job: Job = UNHURRIED): Promise<OutputPlan> {
  checkCanSave(conf.setup.read)
  const { last } = await planStages(plan, conf, job)
  return planTextFiles(last, last.partitionCount > 0 ? outputCodecOf(conf) : undefined)
}

export async function filesOfTask(
  output: OutputPlan,
  task: number,
  job: Job<WriteProgress>,
): Promise<DownloadedFile[]> {
  const files: DownloadedFile[] = []
  await new OutputWriter(output, task).write(job, async (name, pieces) => {
    const spool = new Spool()
    for await (const piece of pieces) await spool.write(piece)
    files.push({ name, blob: await handOver(spool.finish()) })
  })
  return files
}

const MIN_SECTION_BYTES = 16 * 2 ** 20

/** Every file of the plan, and _SUCCESS if the job marks it. A large ZIP is written in several sections at once. */
export async function zipOfOutput(
  output: OutputPlan,
  job: Job<WriteProgress>,
  { marksSuccess = true, minSectionBytes = MIN_SECTION_BYTES } = {},
): Promise<Blob> {
  const { stage } = output
  const writer = new OutputWriter(output)
  const maxSections = stage.runsFasterInParallel() ? PARALLEL_READS : 1
  const sectionCount = Math.min(maxSections, Math.floor(stage.input.totalSize / minSectionBytes) || 1)
  const firstTaskOf = (nth: number): number => Math.floor((nth * stage.partitionCount) / sectionCount)
  const zip = new ZipWriter()
  const sections = Array.from({ length: sectionCount }, (_, nth) => ({
    section: zip.section(),
    tasks: { start: firstTaskOf(nth), end: firstTaskOf(nth + 1) },
  }))
  await inParallel(sections, job, ({ section, tasks }, sectionJob) =>
    writer.write(sectionJob, (name, pieces) => section.write(name, pieces), tasks),
  )
  for (const { section } of sections) await zip.append(section)
  if (marksSuccess) await zip.write(SUCCESS, [])
  return zip.finish()
}
