export const rest = {
  "viewer.first": "Mathomo",
  "viewer.previous": "Mogato wa go feta",
  "viewer.next": "Mogato wo o latelago",
  "viewer.last": "Mafelelo",
  "viewer.play": "Bontšha papadi",
  "viewer.pause": "Ema",
  "viewer.in-hand": "Seatleng: {count}",
  "viewer.to-move.dark": "Go raloka Ntsho.",
  "viewer.to-move.light": "Go raloka Tshehla.",
  "viewer.problem": "Papadi ye ga e kgone go bontšhwa.",
};
