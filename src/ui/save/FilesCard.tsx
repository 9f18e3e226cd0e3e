import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { exactly, isExact } from '../../core/output/write/range'
import { useFreshness } from '../../state/queries/freshness'
import { useScenario } from '../../state/scenario/scenario'
import { ExportImage } from '../images/ExportImage'
import { SceneCanvas } from '../scene/SceneCanvas'
import { useWidth } from '../shared/use-width'
import { answerText, filesText, foldersText, probableCountOf, sizesText, tasksText } from './count-words'
import { pictureOf, type Planned } from './flow'
import { flowScene } from './flow-scene'
import { PlannedFiles } from './PlannedFiles'

function rangeText(planned: Planned): string | undefined {
  const { files } = planned
  if (isExact(files) || files.likely === undefined) return undefined
  const [range, likely] = [filesText(files), filesText(exactly(Math.round(files.likely)))]
  return probableCountOf(planned) === undefined
    ? t`The picture is a model of ${likely}, in which the values are spread evenly.`
    : t`Spark writes ${range}. The picture and its counts are a model, in which the rows are spread evenly.`
}

/** What the job would write: the answer, then the picture of how it comes about. */
export function FilesCard({ planned }: { planned: Planned }): ReactNode {
  const steps = useScenario(({ setup }) => setup.steps)
  const [ref, widthPx] = useWidth()
  const { folders, sizes, listedCount, failingPartition, flow } = planned
  const scene = widthPx > 0 && flow.files.length > 0 ? flowScene(pictureOf(planned, steps ?? []), widthPx) : undefined
  const [files, tasks] = [answerText(planned), tasksText(planned.tasks)]
  const title = t`From ${tasks} to ${files}`
  const partition = formatCount(failingPartition ?? 0)
  return (
    <section className="card" aria-label={t`Planned output`} {...useFreshness()}>
      <div className="card-head files-head">
        <h2 className="files-headline" aria-live="polite">
          {files}
        </h2>
        <p className="files-facts">
          {[folders && foldersText(folders), sizes && sizesText(sizes)].filter(Boolean).join(' · ')}
        </p>
        <div className="card-actions row">
          <ExportImage scene={scene} name="files" label={t`Export the picture of the files`} title={title} />
        </div>
      </div>
      {failingPartition !== undefined && (
        <p className="error-text">{t`Partition ${partition} cannot be read, so the job fails and leaves none of these files.`}</p>
      )}
      <div ref={ref}>{scene && <SceneCanvas scene={scene} label={title} />}</div>
      <p className="small muted">
        {rangeText(planned)}{' '}
        {sizes && t`Sizes are estimates, in proportion to the input. Another format or codec changes them.`}
      </p>
      {listedCount > 0 && <PlannedFiles count={listedCount} hasFolders={!!folders} />}
    </section>
  )
}
