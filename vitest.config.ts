import { defineConfig } from "vitest/config";

const project = (name: string, timeout: number) => ({
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: timeout },
});

export default defineConfig({
  test: { projects: [project("unit", 60_000), project("other-browsers", 240_000)] },
});
