import { plural, t } from '@lingui/core/macro'
import type { SettingFindings } from '../../core/explain/findings/settings'
import { formatSize } from '../../core/model/sizes'
import type { Wording } from './words'

export const SETTING_WORDING: Wording<SettingFindings> = {
  ignoredSetting({ key, reader, isMaxSize }, mark) {
    const setting = mark.code(key)
    return {
      title: t`${reader} ignores a setting.`,
      body: [
        t`${setting} changes nothing here.`,
        isMaxSize && t`The formula with maxSize, which many articles give, belongs to newAPIHadoopFile.`,
      ],
    }
  },

  unknownSetting({ key, spark }, mark) {
    const setting = mark.code(key)
    return { title: t`Spark ${spark} ignores a setting.`, body: [t`${setting} changes nothing here.`] }
  },

  ignoredEmptyFiles({ count }, mark) {
    const setting = mark.code('ignoreEmptySplits')
    return {
      title: plural(count, { one: '# empty file gets no partition.', other: '# empty files get no partition.' }),
      body: [t`${setting} is on.`],
    }
  },

  tinyBlocks({ minBlockSize }) {
    const size = formatSize(minBlockSize)
    return {
      title: t`These blocks are smaller than HDFS allows.`,
      body: [t`A real cluster wants at least ${size}. The rules are the same at any size.`],
    }
  },
}
