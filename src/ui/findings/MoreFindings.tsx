import type { ReactNode } from 'react'
import type { Overview } from '../../worker/queries/plan'
import { ContentFindings } from '../bytes/ContentFindings'
import { CodecFindings } from './CodecFindings'
import { ImportFindings } from './ImportFindings'
import { PathFindings } from './PathFindings'

/** The findings of the other features, loaded after the first picture. */
export function MoreFindings({ overview }: { overview: Overview }): ReactNode {
  return (
    <>
      <ContentFindings overview={overview} />
      <CodecFindings overview={overview} />
      <PathFindings overview={overview} />
      <ImportFindings overview={overview} />
    </>
  )
}
