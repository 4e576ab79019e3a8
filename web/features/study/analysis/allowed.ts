import type { Host } from "../host.ts";

/** Not during a refereed game, which the board would help with. */
export function mayAnalyse({ policy, session }: Host): boolean {
  return policy.desk && !(session.isRefereed && !session.controller.table.standing.outcome);
}
