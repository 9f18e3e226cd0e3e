// The splitscope command answers with its own version of this file when the port that it wanted was busy.
export const busyPort = undefined
