export const rest = {
  "viewer.first": "Die begin",
  "viewer.previous": "Vorige beurt",
  "viewer.next": "Volgende beurt",
  "viewer.last": "Die einde",
  "viewer.play": "Speel deur",
  "viewer.pause": "Wag",
  "viewer.in-hand": "In die hand: {count}",
  "viewer.to-move.dark": "Donker se beurt.",
  "viewer.to-move.light": "Lig se beurt.",
  "viewer.problem": "Hierdie spel kan nie gewys word nie.",
};
