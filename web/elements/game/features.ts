import { assignment } from "../../features/assignment/index.ts";
import { kiosk } from "../../features/kiosk/index.ts";
import { learn } from "../../features/learn/index.ts";
import { link } from "../../features/link/index.ts";
import { live } from "../../features/live/index.ts";
import { play } from "../../features/play/index.ts";
import { profiles } from "../../features/profiles/index.ts";
import { study } from "../../features/study/index.ts";
import type { FeatureFactory } from "../../shell/host.ts";

/** Their commands show in this order, and they start in it. */
// biome-ignore format: one line a feature
export const FEATURES: readonly FeatureFactory[] = [
  kiosk,
  play,
  study,
  learn,
  profiles,
  assignment,
  link,
  live,
];

export const loadLaterFeatures = () => import("./later-features.ts");
