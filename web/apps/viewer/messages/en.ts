export const rest = {
  "viewer.first": "The start",
  "viewer.previous": "Previous turn",
  "viewer.next": "Next turn",
  "viewer.last": "The end",
  "viewer.play": "Play through",
  "viewer.pause": "Pause",
  "viewer.in-hand": "In hand: {count}",
  "viewer.to-move.dark": "Dark to play.",
  "viewer.to-move.light": "Light to play.",
  "viewer.problem": "This game cannot be shown.",
} as const;

declare module "../../../i18n/catalogue.ts" {
  interface English extends Readonly<typeof rest> {}
}
