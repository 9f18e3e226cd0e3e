/** Numbered members, sorted into numbered groups. */
export interface Groups {
  count: number
  membersOf(group: number): Uint32Array
  groupOf(member: number): number
}

/** Within a group the members keep the order of `order`, which names each of them once, or else that of their numbers. */
export function groupsOf(groupByMember: Uint32Array, count: number, order?: ArrayLike<number>): Groups {
  const starts = new Uint32Array(count + 1)
  for (let member = 0; member < groupByMember.length; member++) starts[groupByMember[member] + 1]++
  for (let group = 0; group < count; group++) starts[group + 1] += starts[group]
  const ends = starts.slice()
  const members = new Uint32Array(groupByMember.length)
  for (let nth = 0; nth < members.length; nth++) {
    const member = order ? order[nth] : nth
    members[ends[groupByMember[member]]++] = member
  }
  return {
    count,
    membersOf: (group) => members.subarray(starts[group], starts[group + 1]),
    groupOf: (member) => groupByMember[member],
  }
}
