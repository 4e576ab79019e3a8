export const rest = {
  "about.where":
    "O muravarava, ou morabaraba, é um jogo da África Austral. É um dos nove Jogos Indígenas da África do Sul. O Lesoto tem o seu próprio tabuleiro.",
  "about.origin":
    "Não há acordo sobre onde o jogo nasceu. As datas que muitas vezes se dão não estão provadas.",
  "about.botswana": "No Botswana, morabaraba é o nome de outro jogo, um tipo de mancala.",
  "about.rules": "As regras variam",
  "about.rules.one-shot":
    "Cada vaca só dá um tiro. Só encontrámos esta regra no folheto de um fabricante de tabuleiros sul-africano.",
  "about.rules.tournament":
    "Estas regras baseiam-se nas Generally Accepted Rules da Mind Sports South Africa. Nenhuma federação aprovou esta aplicação.",
  "about.rules.sesotho":
    "O tabuleiro do Lesoto tem um centro. As formas locais de acabar o jogo variam, e não estão incluídas aqui.",
  "about.sources": "Fontes",
  "about.more": "Para saber mais",
  "about.solved":
    "Gévay e Danner resolveram por computador uma variante muito próxima das regras de torneio. Nela, o primeiro jogador ganha em 49 jogadas, começando num canto do quadrado do meio. Nós resolvemos as regras Torneio tal como estão aqui, com a proibição de voltar atrás e os empates ao fim de dez e de cinquenta lances. Com jogo perfeito as escuras ganham, começando em qualquer canto; qualquer outro início empata. Não conhecemos solução para os outros dois conjuntos de regras.",

  "class.title": "Atividades para a aula",
  "class.print": "Imprimir",
  "class.print.help": "Se nada for impresso, abra o jogo num separador próprio do navegador.",
  "class.words": "As linhas encontram-se nos cruzamentos. Três vacas da mesma cor numa linha fazem uma fila.",
  "class.symmetry": "Simetria",
  "class.mirrors": "Olha para o tabuleiro sem as vacas. Quantos eixos de simetria tem?",
  "class.reflect": "Põe um espelho na linha de d1 a d7. Marca no tabuleiro o reflexo de cada vaca.",
  "class.openings":
    "Dois cruzamentos são do mesmo tipo se, ao rodar ou espelhar o tabuleiro, um vai para o lugar do outro. Quantos tipos de cruzamento há?",
  "class.counting": "Contar filas",
  "class.rows": "Quantas filas diferentes se podem fazer no tabuleiro?",
  "class.through": "Quantas filas passam por a1? Quantas passam por d1?",
  "class.pairs":
    "As escuras colocam uma vaca e depois as claras colocam outra. De quantas maneiras pode isto acontecer?",
  "class.ahead": "Prever as jogadas",
  "class.block": "É a vez das claras. Onde têm de colocar uma vaca para impedir uma fila?",
  "class.fork": "É a vez das escuras. Onde podem colocar uma vaca para ameaçar duas filas ao mesmo tempo?",
  "class.partner": "Joga com um colega. Antes de cada jogada, diz o que achas que ele vai fazer a seguir.",
  "class.answers": "Respostas para o professor. Dobre esta parte para a esconder.",
};
