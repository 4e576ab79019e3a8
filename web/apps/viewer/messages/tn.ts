export const rest = {
  "viewer.first": "Tshimologo",
  "viewer.previous": "Kgato e e fetileng",
  "viewer.next": "Kgato e e latelang",
  "viewer.last": "Bokhutlo",
  "viewer.play": "Bontsha motshameko",
  "viewer.pause": "Ema",
  "viewer.in-hand": "Mo seatleng: {count}",
  "viewer.to-move.dark": "Go tshameka Ntsho.",
  "viewer.to-move.light": "Go tshameka Tshetlha.",
  "viewer.problem": "Motshameko o ga o kgone go bontshiwa.",
};
