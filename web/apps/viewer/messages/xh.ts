export const rest = {
  "viewer.first": "Isiqalo",
  "viewer.previous": "Ithuba elidlulileyo",
  "viewer.next": "Ithuba elilandelayo",
  "viewer.last": "Isiphelo",
  "viewer.play": "Bonisa umdlalo",
  "viewer.pause": "Yima",
  "viewer.in-hand": "Esandleni: {count}",
  "viewer.to-move.dark": "Kudlala ezimnyama.",
  "viewer.to-move.light": "Kudlala ezikhanyayo.",
  "viewer.problem": "Lo mdlalo awunakuboniswa.",
};
