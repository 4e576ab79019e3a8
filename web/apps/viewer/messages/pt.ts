export const rest = {
  "viewer.first": "O início",
  "viewer.previous": "Jogada anterior",
  "viewer.next": "Jogada seguinte",
  "viewer.last": "O fim",
  "viewer.play": "Reproduzir",
  "viewer.pause": "Pausa",
  "viewer.in-hand": "Na mão: {count}",
  "viewer.to-move.dark": "Jogam as escuras.",
  "viewer.to-move.light": "Jogam as claras.",
  "viewer.problem": "Não é possível mostrar este jogo.",
};
