/** The first item with the highest marks. An earlier mark outweighs all later ones. */
export function best<T>(
  items: Iterable<T>,
  marksOf: (item: T) => (number | boolean)[],
): T | undefined {
  let leader: { item: T; marks: number[] } | undefined;
  for (const item of items) {
    const marks = marksOf(item).map(Number);
    const at = marks.findIndex((mark, index) => mark !== leader?.marks[index]);
    if (!leader || (marks[at] ?? 0) > (leader.marks[at] ?? 0)) leader = { item, marks };
  }
  return leader?.item;
}

export const sum = <T>(items: T[], worth: (item: T) => number | boolean) =>
  items.reduce((total, item) => total + Number(worth(item)), 0);
