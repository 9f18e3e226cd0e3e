import { HDFS } from '../core/fs/namespace'
import type { Scenario } from '../core/model/scenario'

const TRAINS = `06:02 Basel on time
06:15 Zürich delayed 4 min
06:31 Bern on time
06:48 Genève cancelled, bus from bay 2
07:05 Lugano on time
07:12 Chur delayed 11 min
07:30 Luzern on time
07:44 Sion platform changed to 3
08:01 Thun on time
08:19 Biel delayed 2 min
08:36 Brig on time
`

/** What a newcomer opens on: small enough to read whole, with an edge inside a line, one on a line start, and an empty partition. */
export const EXAMPLE: Scenario = {
  version: 1,
  cores: 4,
  conf: { 'fs.defaultFS': HDFS, 'dfs.blocksize': '64' },
  cluster: { racks: 2, hostsPerRack: 3, replication: 3, placeBy: 'size' },
  files: [{ path: `${HDFS}/data/trains.log`, text: TRAINS }],
  read: { api: 'textFile', path: `${HDFS}/data`, minPartitions: 2 },
}
