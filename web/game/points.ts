/** A tournament's points, as "2½". */
export function writePoints(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}
