export const first = {
  "learn.title": "Aprender",
  "learn.offer": "Primeira vez? Aprende a jogar",
  "puzzle.daily": "Desafio do dia",

  "puzzle.today": "Desafio do dia",
  "puzzle.today.solved": "Desafio feito",
};

export const rest = {
  "learn.again": "Recomeçar",
  "learn.look": "Olha para {at}.",
  "learn.go-on": "Boa. Continua.",
  "learn.well-done": "Muito bem!",
  "learn.try-again": "Tenta de outra maneira.",
  "learn.done": "feito",
  "learn.count": "Feito: {done} de {all}",
  "learn.score": "Os teus pontos: {score} em 100",
  "learn.score.help": "As lições, os desafios e os jogos contra o computador dão pontos.",
  "learn.clear": "Apagar o progresso",
  "learn.clear.ask": "Esquecer todas as lições, desafios e pontos, para o próximo aluno poder começar?",

  "goal.place": "Coloca uma vaca.",
  "goal.move": "Move uma vaca.",
  "goal.shoot.now": "Faz uma fila e abate uma vaca.",
  "goal.shoot.later": "Abate uma vaca em {turns} jogadas, antes do inimigo.",
  "goal.win.now": "Ganha com esta jogada.",
  "goal.win.later": "Ganha em {turns} jogadas.",
  "goal.hold.now": "Não deixes o inimigo abater nenhuma vaca.",
  "goal.hold.later": "Não percas nenhuma vaca durante {turns} jogadas.",
  "goal.proved.win": "Encontra uma jogada que ganha.",
  "goal.proved.draw": "Encontra uma jogada que segura o empate.",

  "miss.other-cow": "A fila está certa, mas abate outra vaca.",
  "miss.take-shot": "A fila está certa, mas aproveita o tiro.",
  "miss.shot": "Assim o inimigo faz uma fila em {to} e abate uma vaca.",
  "miss.blocked": "Assim o inimigo bloqueia em {to}.",
  "miss.goes-on": "Assim não ganhas. O inimigo ainda pode ir para {to}.",
  "miss.slow": "Assim o inimigo vai para {to}, e já não consegues a tempo.",
  "miss.doomed": "Assim o inimigo vai para {to}, e não consegues salvar as tuas vacas.",
  "miss.proved.win": "Contra jogo perfeito, essa jogada não ganha.",
  "miss.proved.draw": "Contra jogo perfeito, essa jogada perde.",

  "chapter.basics": "Como jogar",
  "chapter.other-rules": "Outras regras",
  "chapter.tactics": "Jogar melhor",
  "chapter.perfect-play": "Jogo perfeito",

  "lesson.ready": "Agora já sabes jogar. Experimenta um jogo!",
  "lesson.place": "Coloca uma vaca",
  "lesson.place.text":
    "Jogas com as escuras. Tens doze vacas. Coloca uma em qualquer cruzamento, onde as linhas se encontram.",
  "lesson.place.then": "Os dois lados jogam à vez até colocarem todas as suas vacas.",
  "lesson.row": "Faz uma fila",
  "lesson.row.text":
    "Três das tuas vacas na mesma linha fazem uma fila. Com uma fila nova, podes abater uma vaca inimiga.",
  "lesson.row.then": "Uma vaca abatida sai do jogo.",
  "lesson.row.corner": "As linhas inclinadas também fazem filas. Consegues encontrar a fila?",
  "lesson.block": "Bloquear",
  "lesson.block.text": "O inimigo tem duas vacas na mesma linha. Coloca a tua vaca no espaço livre.",
  "lesson.safe": "Vacas seguras",
  "lesson.safe.text": "As vacas em fila estão seguras. Abate uma vaca que não esteja numa fila.",
  "lesson.slide": "Deslizar",
  "lesson.slide.text":
    "Depois de todas colocadas, as vacas deslizam um passo por uma linha. Escolhe a tua vaca e depois para onde ela vai.",
  "lesson.one-shot": "Um tiro",
  "lesson.one-shot.text": "Nas regras “Um tiro”, cada vaca só dá um tiro. Vê o que acontece à tua vaca.",
  "lesson.one-shot.spent": "A vaca deitada já deu o seu tiro. Está gasta. Usa outra vaca.",
  "lesson.win": "Ganhar",
  "lesson.win.text": "Ganhas quando o inimigo só tem duas vacas.",
  "lesson.blockade": "Cerco",
  "lesson.blockade.text": "Também ganhas quando o inimigo não se pode mover. Fecha o último espaço.",
  "lesson.ten-moves": "Dez rondas",
  "lesson.ten-moves.text":
    "Quando um lado fica com três vacas, o jogo acaba empatado depois de mais dez rondas.",
  "lesson.flying": "Voar",
  "lesson.flying.text":
    "Nas regras Torneio e Sesotho, as tuas últimas três vacas voam para qualquer cruzamento livre.",
  "lesson.move-back": "Não voltar atrás",
  "lesson.move-back.text": "Uma vaca pode sair de uma fila e fazer outra.",
  "lesson.move-back.ban":
    "Nas regras Torneio e Sesotho, ela não pode voltar logo para fazer uma fila. Usa outra vaca.",
  "lesson.centre": "O centro",
  "lesson.centre.text": "O tabuleiro Sesotho tem um centro. Duas filas cruzam-se aí.",
  "lesson.centre.corner": "Neste tabuleiro, as linhas inclinadas são curtas. Não fazem filas.",
  "lesson.double-threat": "Ameaça dupla",
  "lesson.double-threat.text": "Começa duas filas com uma só vaca. O inimigo só pode bloquear uma.",
  "lesson.double-threat.find": "Procura o cruzamento onde duas das tuas linhas se encontram.",
  "lesson.reopen": "Abrir e fechar",
  "lesson.reopen.text":
    "Tira uma vaca da tua fila e depois volta a pô-la lá. Deixa um espaço a que o inimigo não consiga chegar.",
  "lesson.squeeze": "Obrigado a mover",
  "lesson.squeeze.text":
    "O inimigo só tem uma vaca que se pode mover. Prepara-te para o espaço que ela vai deixar.",

  "puzzle.title": "Desafio: {grade}",
  "puzzle.plain": "Desafio",
  "puzzle.you.dark": "Jogas com as escuras.",
  "puzzle.you.light": "Jogas com as claras.",
  "puzzle.solution": "Solução",
  "puzzle.shown": "Esta é a solução.",
  "puzzle.by-grade": "Por dificuldade",
  "puzzle.by-idea": "Por ideia",
  "puzzle.ideas": "Ideias: {ideas}.",
  "puzzle.bad-link":
    "Este link para um desafio foi cortado ou alterado. Pede-o outra vez ou escolhe um desafio no menu.",

  "grade.1": "Fácil",
  "grade.2": "Médio",
  "grade.3": "Difícil",
  "grade.4": "Muito difícil",

  "idea.defence": "Defesa",
  "idea.spent": "Vacas gastas",
  "idea.last-cows": "As últimas vacas",

  "lesson.fresh": "Vacas frescas",
  "lesson.fresh.save":
    "Só uma vaca fresca pode dar um tiro. Move primeiro uma gasta e guarda a fresca para fechar a fila.",
  "lesson.fresh.shoot": "As vacas gastas não dão tiros. Faz uma fila e abate a vaca fresca do inimigo.",
  "lesson.opening": "A primeira vaca",
  "lesson.opening.first":
    "Nas regras Torneio, as escuras podem ganhar desde o início. Começa num canto, onde três linhas se encontram.",
  "lesson.opening.answer":
    "Agora jogas em segundo, e o inimigo não ocupou um canto. Ocupa um canto do quadrado do meio.",
  "lesson.three": "Três contra três",
  "lesson.three.attack": "Os dois lados voam, e o primeiro tiro ganha. Ameaça duas filas ao mesmo tempo.",
  "lesson.three.block": "Bloqueia a fila do inimigo e começa a tua com a mesma jogada.",
  "lesson.four": "Três contra quatro",
  "lesson.four.hold":
    "Três vacas que voam seguram muitas vezes quatro. Bloqueia, mas não com a vaca que já trava uma fila.",
  "lesson.four.break":
    "Uma vaca que voa só tapa um buraco. Abre a tua fila de modo que a vaca possa voltar ou fazer outra.",
};
