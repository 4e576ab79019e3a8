export const first = {
  "learn.title": "Leer",
  "learn.offer": "Nuut hier? Leer speel",
  "puzzle.daily": "Raaisel van die dag",

  "puzzle.today": "Dag se raaisel",
  "puzzle.today.solved": "Raaisel opgelos",
};

export const rest = {
  "learn.again": "Begin oor",
  "learn.look": "Kyk na {at}.",
  "learn.go-on": "Mooi. Hou so aan.",
  "learn.well-done": "Mooi so!",
  "learn.try-again": "Probeer ’n ander manier.",
  "learn.done": "klaar",
  "learn.count": "Klaar: {done} van {all}",
  "learn.score": "Jou punte: {score} uit 100",
  "learn.score.help": "Jy kry punte vir lesse, raaisels en spelle teen die rekenaar.",
  "learn.clear": "Vee vordering uit",
  "learn.clear.ask": "Vergeet alle lesse, raaisels en punte, sodat die volgende leerder kan begin?",

  "goal.place": "Plaas ’n koei.",
  "goal.move": "Skuif ’n koei.",
  "goal.shoot.now": "Maak ’n ry en skiet.",
  "goal.shoot.later": "Skiet binne {turns} beurte, voordat die vyand skiet.",
  "goal.win.now": "Wen met hierdie beurt.",
  "goal.win.later": "Wen binne {turns} beurte.",
  "goal.hold.now": "Keer dat die vyand skiet.",
  "goal.hold.later": "Hou al jou koeie {turns} beurte lank veilig.",
  "goal.proved.win": "Vind ’n skuif wat wen.",
  "goal.proved.draw": "Vind ’n skuif wat dit gelykop hou.",

  "miss.other-cow": "Die ry is reg, maar skiet ’n ander koei.",
  "miss.take-shot": "Die ry is reg, maar jy moet ook skiet.",
  "miss.shot": "Dan maak die vyand ’n ry op {to} en skiet.",
  "miss.blocked": "Dan keer die vyand jou op {to}.",
  "miss.goes-on": "Dit wen nie. Die vyand kan nog na {to} gaan.",
  "miss.slow": "Dan gaan die vyand na {to}, en jou beurte raak op.",
  "miss.doomed": "Dan gaan die vyand na {to}, en jy kan nie jou koeie red nie.",
  "miss.proved.win": "Teen perfekte spel wen daardie skuif nie.",
  "miss.proved.draw": "Teen perfekte spel verloor daardie skuif.",

  "chapter.basics": "Hoe om te speel",
  "chapter.other-rules": "Ander reëls",
  "chapter.tactics": "Speel beter",
  "chapter.perfect-play": "Perfekte spel",

  "lesson.ready": "Nou weet jy hoe om te speel. Probeer ’n spel!",
  "lesson.place": "Plaas ’n koei",
  "lesson.place.text":
    "Jy speel met die donker koeie. Jy het twaalf. Plaas een op enige kruispunt, waar lyne bymekaarkom.",
  "lesson.place.then": "Die twee kante maak beurte totdat al hulle koeie geplaas is.",
  "lesson.row": "Maak ’n ry",
  "lesson.row.text":
    "Drie van jou koeie op een lyn maak ’n ry. Met ’n nuwe ry mag jy een van die vyand se koeie skiet.",
  "lesson.row.then": "’n Koei wat geskiet word, is uit die spel.",
  "lesson.row.corner": "Die skuins lyne maak ook rye. Kan jy die ry vind?",
  "lesson.block": "Blokkeer",
  "lesson.block.text": "Die vyand het twee koeie op een lyn. Plaas jou koei in die gaping.",
  "lesson.safe": "Veilige koeie",
  "lesson.safe.text": "Koeie in ’n ry is veilig. Skiet ’n koei wat nie in ’n ry is nie.",
  "lesson.slide": "Skuif",
  "lesson.slide.text":
    "Wanneer al die koeie geplaas is, skuif hulle een tree op ’n lyn langs. Kies jou koei, en dan waarheen sy gaan.",
  "lesson.one-shot": "Een skoot",
  "lesson.one-shot.text":
    "Met die reëls “Een skoot” skiet elke koei net een keer. Kyk wat met jou koei gebeur.",
  "lesson.one-shot.spent": "Die koei wat lê, het reeds geskiet. Sy is opgebruik. Gebruik ’n ander koei.",
  "lesson.win": "Wen",
  "lesson.win.text": "Jy wen as die vyand net twee koeie oor het.",
  "lesson.blockade": "Keer vas",
  "lesson.blockade.text": "Jy wen ook as die vyand nie kan skuif nie. Maak die laaste gaping toe.",
  "lesson.ten-moves": "Tien rondtes",
  "lesson.ten-moves.text": "As ’n kant net drie koeie oor het, is die spel ná nog tien rondtes gelykop.",
  "lesson.flying": "Vlieg",
  "lesson.flying.text": "Met Toernooi- en Sesotho-reëls vlieg jou laaste drie koeie na enige oop kruispunt.",
  "lesson.move-back": "Nie terug nie",
  "lesson.move-back.text": "’n Koei mag uit een ry skuif en ’n ander maak.",
  "lesson.move-back.ban":
    "Met Toernooi- en Sesotho-reëls mag sy nie dadelik teruggaan om ’n ry te maak nie. Gebruik ’n ander koei.",
  "lesson.centre": "Die middelpunt",
  "lesson.centre.text": "Die Sesotho-bord het ’n middelpunt. Twee rye kruis daar.",
  "lesson.centre.corner": "Op hierdie bord is die skuins lyne kort. Hulle maak nie rye nie.",
  "lesson.double-threat": "Dubbele gevaar",
  "lesson.double-threat.text": "Begin twee rye met een koei. Die vyand kan net een van hulle keer.",
  "lesson.double-threat.find": "Vind die kruispunt waar twee van jou lyne bymekaarkom.",
  "lesson.reopen": "Oop en toe",
  "lesson.reopen.text":
    "Skuif ’n koei uit jou ry, en dan terug. Los ’n gaping wat die vyand nie kan bereik nie.",
  "lesson.squeeze": "Gedwing om te skuif",
  "lesson.squeeze.text": "Die vyand het net een koei wat kan skuif. Maak reg vir die gaping wat sy gaan los.",

  "puzzle.title": "Raaisel: {grade}",
  "puzzle.plain": "Raaisel",
  "puzzle.you.dark": "Jy speel met die donker koeie.",
  "puzzle.you.light": "Jy speel met die ligkleurige koeie.",
  "puzzle.solution": "Oplossing",
  "puzzle.shown": "Dit is die oplossing.",
  "puzzle.by-grade": "Volgens moeilikheidsgraad",
  "puzzle.by-idea": "Volgens idee",
  "puzzle.ideas": "Idees: {ideas}.",
  "puzzle.bad-link":
    "Hierdie skakel na ’n raaisel is afgesny of verander. Vra weer daarvoor, of kies ’n raaisel in die kieslys.",

  "grade.1": "Maklik",
  "grade.2": "Gemiddeld",
  "grade.3": "Moeilik",
  "grade.4": "Baie moeilik",

  "idea.defence": "Verdediging",
  "idea.spent": "Opgebruikte koeie",
  "idea.last-cows": "Die laaste koeie",

  "lesson.fresh": "Vars koeie",
  "lesson.fresh.save":
    "Net ’n vars koei kan skiet. Skuif eers ’n opgebruikte koei, en spaar die vars een om die ry te sluit.",
  "lesson.fresh.shoot": "Opgebruikte koeie kan nie skiet nie. Maak ’n ry en skiet die vyand se vars koei.",
  "lesson.opening": "Die eerste koei",
  "lesson.opening.first":
    "Met Toernooi-reëls kan Donker van die begin af wen. Begin op ’n hoek, waar drie lyne bymekaarkom.",
  "lesson.opening.answer":
    "Nou speel jy tweede, en die vyand het nie ’n hoek gevat nie. Vat ’n hoek van die middelste vierkant.",
  "lesson.three": "Drie teen drie",
  "lesson.three.attack": "Albei kante vlieg, en die eerste skoot wen. Dreig twee rye gelyk.",
  "lesson.three.block": "Blokkeer die vyand se ry, en begin jou eie met dieselfde skuif.",
  "lesson.four": "Drie teen vier",
  "lesson.four.hold":
    "Drie vlieënde koeie kan dikwels vier keer. Blokkeer, maar nie met die koei wat reeds ’n ry keer nie.",
  "lesson.four.break":
    "’n Vlieënde koei kan net een gaping blokkeer. Maak jou ry so oop dat die koei kan teruggaan of ’n ander ry kan maak.",
};
