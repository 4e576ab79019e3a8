export const rest = {
  "set.shelf": "Os seus trabalhos",
  "set.choose": "Defina o trabalho",
  "set.none": "Nenhum",
  "set.puzzles": "Quaisquer desafios: quantos",
  "set.pick": "Desafios à sua escolha: {number}",
  "set.pick.most": "Pode escolher no máximo {most} desafios.",
  "set.play": "Adversário a enfrentar",
  "set.beat": "Adversário a vencer",
  "set.locked":
    "Já há entregas, por isso o título e as tarefas ficam como estão. Toque em Novo para definir outro trabalho.",
  "set.hand-out": "Distribua-o",
  "set.steps":
    "Passos: {number}. Cada lição, desafio e jogo é um passo, e a nota é a parte feita. Se mudar o título ou as tarefas, distribua-o de novo.",
  "set.empty": "Escolha pelo menos uma lição, um desafio ou um adversário.",
  "set.back": "Com o link ou o ficheiro, cada aluno entrega um código curto. Recolha os códigos aqui:",
  "inbox.title": "Recolha os códigos",
  "inbox.label": "Um nome e o seu código em cada linha",
  "inbox.add": "Juntar à tabela",
  "inbox.camera": "Ler com a câmara",
  "inbox.photo": "De uma foto",
  "inbox.help":
    "Pode colar uma conversa inteira. Um código só serve para o nome com que foi feito. Os nomes ficam neste aparelho.",
  "inbox.taken": "Na tabela: {names}",
  "inbox.mistyped": "O nome e o código não combinam. Verifique os dois.",
  "inbox.other-assignment": "Este código é de outro trabalho, ou deste antes de ser alterado.",
  "inbox.full": "A tabela está cheia: leva {most} alunos.",
  "inbox.no-code": "Não foi encontrado um código QR em {name}. Tire a foto mais de perto.",
  "inbox.no-camera": "Não foi possível abrir a câmara. Autorize-a no navegador, ou use uma foto.",
  "inbox.table": "Quem fez o quê",
  "inbox.grade": "Nota",
  "inbox.count": "Entregas: {number}",
  "inbox.empty": "Ainda ninguém entregou. O trabalho define-se e distribui-se aqui:",
  "plan.title": "Uma aula de 45 minutos",
  "plan.help": "Uma página com objetivos e tempos, feita à volta deste trabalho.",
  "plan.print": "Imprimir o plano de aula",
  "plan.aims": "No fim, os alunos conseguem",
  "plan.aim.rules": "jogar segundo as regras, e explicá-las a um colega;",
  "plan.aim.ahead": "pensar uma jogada à frente, e justificar uma jogada;",
  "plan.aim.count": "indicar os cruzamentos pelas coordenadas, e contar as filas do tabuleiro com método.",
  "plan.needs": "Vai precisar de",
  "plan.needs.text":
    "Um telemóvel ou computador por aluno ou par, com o trabalho já aberto uma vez. Para cada par, um tabuleiro impresso e 24 tampas de duas cores.",
  "plan.minutes": "Minutos",
  "plan.stage": "O que se faz",
  "plan.open":
    "Pergunte quem conhece o jogo, que nome lhe dá e com quem aprendeu. Um aluno desenha o tabuleiro. Marque-o de a a g na horizontal e de 1 a 7 para cima.",
  "plan.show":
    "Faça as primeiras jogadas contra a turma, que diz os cruzamentos. Mostre uma fila, um tiro e um bloqueio.",
  "plan.work":
    "Os alunos abrem o trabalho e seguem a lista. Pergunte a quem está parado: o que vai o outro lado fazer a seguir? Quem acaba ajuda um colega.",
  "plan.play":
    "Os pares jogam em tabuleiros de papel. Antes de cada jogada, o jogador diz o cruzamento e porquê. Se o tempo acabar, ganha a manada maior.",
  "plan.close":
    "Pergunte quantas filas tem o tabuleiro, e como as contaram (20; o tabuleiro Sesotho tem 18). Recolha os códigos. O que faltar fica para casa.",
};
