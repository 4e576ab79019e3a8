export const rest = {
  "viewer.first": "Qalo",
  "viewer.previous": "Lekgetlo le fetileng",
  "viewer.next": "Lekgetlo le latelang",
  "viewer.last": "Qetello",
  "viewer.play": "Bontsha papadi",
  "viewer.pause": "Ema",
  "viewer.in-hand": "Letsohong: {count}",
  "viewer.to-move.dark": "Ho bapala Ntsho.",
  "viewer.to-move.light": "Ho bapala Tshehla.",
  "viewer.problem": "Papadi ena e ke ke ya bontshwa.",
};
