import type { Theme } from "../platform/storage/settings.ts";

export function themeInUse(theme: Theme): "light" | "dark" {
  if (theme !== "auto") return theme;
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}
