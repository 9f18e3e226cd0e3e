// Names for places that a listing does not name. They must never reach code that runs on a real cluster.

/** Stands for the cluster of a listing that does not name its NameNode. */
export const UNNAMED_HDFS = 'hdfs://cluster:8020'

export const UNNAMED_BUCKET = 's3a://bucket'
