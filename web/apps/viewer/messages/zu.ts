export const rest = {
  "viewer.first": "Isiqalo",
  "viewer.previous": "Ithuba eledlule",
  "viewer.next": "Ithuba elilandelayo",
  "viewer.last": "Isiphetho",
  "viewer.play": "Bonisa umdlalo",
  "viewer.pause": "Yima",
  "viewer.in-hand": "Esandleni: {count}",
  "viewer.to-move.dark": "Kudlala ezimnyama.",
  "viewer.to-move.light": "Kudlala ezikhanyayo.",
  "viewer.problem": "Lo mdlalo awukwazi ukuboniswa.",
};
