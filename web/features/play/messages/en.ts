export const first = {} as const;

declare module "../../../i18n/catalogue.ts" {
  interface English extends Readonly<typeof first> {}
}
