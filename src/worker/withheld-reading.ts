import { Reading } from '../core/formats/reading'
import type { Job } from '../core/model/job'
import type { Split } from '../core/splits/splits'

/** A reading that gives no split's count while its input may not be counted. A small file needs no pass to be. */
export class WithheldReading extends Reading {
  constructor(
    private readonly isWithheld: () => Promise<boolean>,
    ...plan: ConstructorParameters<typeof Reading>
  ) {
    super(...plan)
  }

  override async countOrFailure(split: Split, job: Job): ReturnType<Reading['countOrFailure']> {
    return (await this.isWithheld()) ? {} : super.countOrFailure(split, job)
  }
}
