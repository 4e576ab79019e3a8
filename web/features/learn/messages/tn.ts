export const first = {
  "learn.title": "Ithute",
  "learn.offer": "A o santse o simolola? Ithute go tshameka",
  "puzzle.daily": "Thamalakane ya letsatsi",

  "puzzle.today": "Thamalakane ya letsatsi",
  "puzzle.today.solved": "Thamalakane e weditswe",
};

export const rest = {
  "learn.again": "Simolola gape",
  "learn.look": "Leba {at}.",
  "learn.go-on": "Go siame. Tswelela.",
  "learn.well-done": "O dirile sentle!",
  "learn.try-again": "Leka tsela e nngwe.",
  "learn.done": "go weditswe",
  "learn.count": "Tse di weditsweng: {done} mo go {all}",
  "learn.score": "Maduo a gago: {score} mo go 100",
  "learn.score.help": "Dithuto, dithamalakane le metshameko kgatlhanong le khomputara di go naya maduo.",
  "learn.clear": "Phimola tswelelopele",
  "learn.clear.ask":
    "A go lebalwe dithuto, dithamalakane le maduo otlhe, gore moithuti yo o latelang a simolole?",

  "goal.place": "Baya kgomo.",
  "goal.move": "Tsamaisa kgomo.",
  "goal.shoot.now": "Dira mola, o je.",
  "goal.shoot.later": "Ja ka dikgato di le {turns}, pele mmaba a ja.",
  "goal.win.now": "Fenya ka kgato e.",
  "goal.win.later": "Fenya ka dikgato di le {turns}.",
  "goal.hold.now": "Thibela mmaba go ja.",
  "goal.hold.later": "O se ka wa jelwa kgomo mo dikgatong di le {turns}.",
  "goal.proved.win": "Batla kgato e e fenyang.",
  "goal.proved.draw": "Batla kgato e e bolokang tekatekano.",

  "miss.other-cow": "Mola o siame, mme ja kgomo e nngwe.",
  "miss.take-shot": "Mola o siame, mme o tshwanetse go ja.",
  "miss.shot": "Foo mmaba o dira mola mo go {to}, a bo a ja.",
  "miss.blocked": "Foo mmaba o thiba mo go {to}.",
  "miss.goes-on": "Seo ga se fenye. Mmaba a ka nna a ya kwa go {to}.",
  "miss.slow": "Foo mmaba o ya kwa go {to}, mme o felelwa ke dikgato.",
  "miss.doomed": "Foo mmaba o ya kwa go {to}, mme ga o kgone go boloka dikgomo tsa gago.",
  "miss.proved.win": "Fa mmaba a sa dire phoso, kgato eo ga e fenye.",
  "miss.proved.draw": "Fa mmaba a sa dire phoso, kgato eo e a fenngwa.",

  "chapter.basics": "Go tshamekwa jang",
  "chapter.other-rules": "Melao e mengwe",
  "chapter.tactics": "Tshameka botoka",
  "chapter.perfect-play": "Go tshameka kwa ntle ga phoso",

  "lesson.ready": "Jaanong o itse go tshameka. Leka motshameko!",
  "lesson.place": "Baya kgomo",
  "lesson.place.text":
    "O tshameka ka dikgomo tse dintsho. O na le dikgomo di le lesome le bobedi. Baya e le nngwe mo lefelong le o le ratang, fa methalo e kopanang teng.",
  "lesson.place.then": "Matlhakore a mabedi a a refosana go fitlha dikgomo tsotlhe di beilwe.",
  "lesson.row": "Dira mola",
  "lesson.row.text":
    "Dikgomo tse tharo tsa gago mo mothalong o le mongwe di dira mola. Mola o mosha o go letla go ja kgomo ya mmaba.",
  "lesson.row.then": "Kgomo e e jelweng e tswa mo motshamekong.",
  "lesson.row.corner": "Methalo e e sekameng le yone e dira mela. A o ka bona mola?",
  "lesson.block": "Thiba",
  "lesson.block.text":
    "Mmaba o na le dikgomo tse pedi mo mothalong o le mongwe. Baya kgomo ya gago mo phatlheng.",
  "lesson.safe": "Dikgomo tse di sireletsegileng",
  "lesson.safe.text": "Dikgomo tse di mo moleng di sireletsegile. Ja kgomo e e seng mo moleng.",
  "lesson.slide": "Sutisa",
  "lesson.slide.text":
    "Fa dikgomo tsotlhe di beilwe, di sutela kwa lefelong le le latelang mo mothalong. Tlhopha kgomo ya gago, o bo o tlhopha kwa e yang teng.",
  "lesson.one-shot": "Ja gangwe",
  "lesson.one-shot.text":
    "Mo melaong ya “Ja gangwe”, kgomo nngwe le nngwe e ja gangwe fela. Bona se se diragalelang kgomo ya gago.",
  "lesson.one-shot.spent": "Kgomo e e bothileng e setse e jele. E kgotshe. Dirisa kgomo e nngwe.",
  "lesson.win": "Fenya",
  "lesson.win.text": "O fenya fa mmaba a setse ka dikgomo tse pedi fela.",
  "lesson.blockade": "Go tswalela",
  "lesson.blockade.text": "Gape, o fenya fa mmaba a sa kgone go tsamaya. Tswala phatlha ya bofelo.",
  "lesson.ten-moves": "Diraonte di le lesome",
  "lesson.ten-moves.text":
    "Fa letlhakore le setse ka dikgomo tse tharo, motshameko o fela ka tekatekano morago ga diraonte tse dingwe di le lesome.",
  "lesson.flying": "Go fofa",
  "lesson.flying.text":
    "Mo melaong ya Kgaisano le ya Sesotho, dikgomo tsa gago tse tharo tsa bofelo di fofela kwa lefelong lengwe le lengwe le le lolea.",
  "lesson.move-back": "Ga go boelwe morago",
  "lesson.move-back.text": "Kgomo e ka tswa mo moleng o mongwe, ya dira o mongwe.",
  "lesson.move-back.ban":
    "Mo melaong ya Kgaisano le ya Sesotho, ga e a letlwa go boa ka yone nako eo go dira mola. Dirisa kgomo e nngwe.",
  "lesson.centre": "Bogare",
  "lesson.centre.text": "Boto ya Sesotho e na le bogare. Mela e mebedi e kgabaganya gone.",
  "lesson.centre.corner": "Mo botong e, methalo e e sekameng e mekhutshwane. Ga e dire mela.",
  "lesson.double-threat": "Matshosetsi a mabedi",
  "lesson.double-threat.text":
    "Simolola mela e mebedi ka kgomo e le nngwe. Mmaba a ka thiba o le mongwe fela.",
  "lesson.double-threat.find": "Batla lefelo le methalo ya gago e mebedi e kopanang mo go lone.",
  "lesson.reopen": "Bula, o tswale",
  "lesson.reopen.text":
    "Ntsha kgomo mo moleng wa gago, o bo o e busa. Tlogela phatlha e mmaba a ka se kang a e fitlhelela.",
  "lesson.squeeze": "Go patelediwa go tsamaya",
  "lesson.squeeze.text":
    "Mmaba o na le kgomo e le nngwe fela e e ka tsamayang. Ipaakanyetse phatlha e e tla e tlogelang.",

  "puzzle.title": "Thamalakane: {grade}",
  "puzzle.plain": "Thamalakane",
  "puzzle.you.dark": "O tshameka ka dikgomo tse dintsho.",
  "puzzle.you.light": "O tshameka ka dikgomo tse ditshetlha.",
  "puzzle.solution": "Karabo",
  "puzzle.shown": "Ke yone karabo.",
  "puzzle.by-grade": "Ka bokete",
  "puzzle.by-idea": "Ka leano",
  "puzzle.ideas": "Maano: {ideas}.",
  "puzzle.bad-link":
    "Linki e ya thamalakane e kgaogile kgotsa e fetotswe. E kope gape, kgotsa o tlhophe thamalakane mo lenaaneng.",

  "grade.1": "Motlhofo",
  "grade.2": "Magareng",
  "grade.3": "Bokete",
  "grade.4": "Bokete thata",

  "idea.defence": "Tshireletso",
  "idea.spent": "Dikgomo tse di kgotsheng",
  "idea.last-cows": "Dikgomo tsa bofelo",

  "lesson.fresh": "Dikgomo tsa tlala",
  "lesson.fresh.save":
    "Ke kgomo ya tlala fela e e ka jang. Tsamaisa e e kgotsheng pele, o boloke ya tlala gore e tswale mola.",
  "lesson.fresh.shoot": "Dikgomo tse di kgotsheng di ka se go je. Dira mola, o je kgomo ya tlala ya mmaba.",
  "lesson.opening": "Kgomo ya ntlha",
  "lesson.opening.first":
    "Mo melaong ya Kgaisano, Ntsho a ka fenya go tswa kwa tshimologong. Simolola mo sekhutlong, fa methalo e meraro e kopanang.",
  "lesson.opening.answer":
    "Jaanong o tshameka la bobedi, mme mmaba ga a tsaya sekhutlo. Tsaya sekhutlo sa sekwere se se fa gare.",
  "lesson.three": "Tse tharo le tse tharo",
  "lesson.three.attack":
    "Matlhakore ka bobedi a a fofa, mme yo o thuntshang pele o a fenya. Simolola mela e mebedi ka nako e le nngwe.",
  "lesson.three.block": "Thiba mola wa mmaba, mme o simolole wa gago ka yone kgato eo.",
  "lesson.four": "Tse tharo le tse nne",
  "lesson.four.hold":
    "Dikgomo tse tharo tse di fofang gantsi di ka thiba tse nne. Thiba, mme e seng ka kgomo e e setseng e thiba mola.",
  "lesson.four.break":
    "Kgomo e e fofang e ka thiba phatlha e le nngwe fela. Bula mola wa gago gore kgomo e kgone go boela, kgotsa go dira o mongwe.",
};
