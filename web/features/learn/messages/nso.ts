export const first = {
  "learn.title": "Ithute",
  "learn.offer": "O sa thoma? Ithute go raloka",
  "puzzle.daily": "Thai ya letšatši",

  "puzzle.today": "Thai ya letšatši",
  "puzzle.today.solved": "Thai e rarolotšwe",
};

export const rest = {
  "learn.again": "Thoma gape",
  "learn.look": "Lebelela {at}.",
  "learn.go-on": "Go lokile. Tšwela pele.",
  "learn.well-done": "O šomile!",
  "learn.try-again": "Leka tsela ye nngwe.",
  "learn.done": "go feditšwe",
  "learn.count": "Tše di feditšwego: {done} go tše {all}",
  "learn.score": "Dintlha tša gago: {score} go tše 100",
  "learn.score.help": "Dithuto, dithai le dipapadi kgahlanong le khomphutha di go fa dintlha.",
  "learn.clear": "Phumola tšwelopele",
  "learn.clear.ask": "Na go lebalwe dithuto, dithai le dintlha ka moka, gore moithuti yo a latelago a thome?",

  "goal.place": "Bea kgomo.",
  "goal.move": "Sepediša kgomo.",
  "goal.shoot.now": "Dira molokoloko, o je.",
  "goal.shoot.later": "Eja ka megato ye {turns}, pele lenaba le eja.",
  "goal.win.now": "Fenya ka mogato wo.",
  "goal.win.later": "Fenya ka megato ye {turns}.",
  "goal.hold.now": "Thibela lenaba go ja.",
  "goal.hold.later": "O se ke wa lahlegelwa ke kgomo megatong ye {turns}.",
  "goal.proved.win": "Hwetša mogato wo o fenyago.",
  "goal.proved.draw": "Hwetša mogato wo o bolokago tekatekano.",

  "miss.other-cow": "Molokoloko o nepagetše, eupša eja kgomo ye nngwe.",
  "miss.take-shot": "Molokoloko o nepagetše, eupša o swanetše go ja.",
  "miss.shot": "Ke moka lenaba le dira molokoloko go {to}, gomme le a ja.",
  "miss.blocked": "Ke moka lenaba le thiba go {to}.",
  "miss.goes-on": "Seo ga se fenye. Lenaba le sa kgona go ya go {to}.",
  "miss.slow": "Ke moka lenaba le ya go {to}, gomme o felelwa ke megato.",
  "miss.doomed": "Ke moka lenaba le ya go {to}, gomme o ka se phološe dikgomo tša gago.",
  "miss.proved.win": "Ge lenaba le sa dire phošo, mogato woo ga o fenye.",
  "miss.proved.draw": "Ge lenaba le sa dire phošo, mogato woo o a fenywa.",

  "chapter.basics": "Go ralokwa bjang",
  "chapter.other-rules": "Melao ye mengwe",
  "chapter.tactics": "Raloka kaone",
  "chapter.perfect-play": "Go raloka ntle le phošo",

  "lesson.ready": "Bjale o tseba go raloka. Leka papadi!",
  "lesson.place": "Bea kgomo",
  "lesson.place.text":
    "O raloka ka dikgomo tše ntsho. O na le dikgomo tše lesomepedi. Bea e tee lefelong lefe goba lefe mo methaladi e kopanago gona.",
  "lesson.place.then": "Mahlakore a mabedi a a šielana go fihlela dikgomo ka moka di beilwe.",
  "lesson.row": "Dira molokoloko",
  "lesson.row.text":
    "Dikgomo tše tharo tša gago mothalading o tee di dira molokoloko. Molokoloko wo moswa o go dumelela go ja kgomo ya lenaba.",
  "lesson.row.then": "Kgomo ye e lelwego e tšwa papading.",
  "lesson.row.corner": "Methaladi ya go sekama le yona e dira melokoloko. Na o ka hwetša molokoloko?",
  "lesson.block": "Thiba",
  "lesson.block.text": "Lenaba le na le dikgomo tše pedi mothalading o tee. Bea kgomo ya gago sekgobeng.",
  "lesson.safe": "Dikgomo tše di šireletšegilego",
  "lesson.safe.text": "Dikgomo tše di lego molokolokong di šireletšegile. Eja kgomo ye e sego molokolokong.",
  "lesson.slide": "Šuthiša",
  "lesson.slide.text":
    "Ge dikgomo ka moka di beilwe, di šuthela lefelong le le latelago mothalading. Kgetha kgomo ya gago, ke moka o kgethe mo e yago gona.",
  "lesson.one-shot": "Eja gatee",
  "lesson.one-shot.text":
    "Melaong ya “Eja gatee”, kgomo ye nngwe le ye nngwe e ja gatee fela. Bona se se diragalelago kgomo ya gago.",
  "lesson.one-shot.spent": "Kgomo ye e robetšego e šetše e jele. E khoše. Šomiša kgomo ye nngwe.",
  "lesson.win": "Fenya",
  "lesson.win.text": "O fenya ge lenaba le šetše ka dikgomo tše pedi fela.",
  "lesson.blockade": "Go tswalelela",
  "lesson.blockade.text": "Gape, o fenya ge lenaba le sa kgone go sepela. Tswalela sekgoba sa mafelelo.",
  "lesson.ten-moves": "Diraonte tše lesome",
  "lesson.ten-moves.text":
    "Ge lehlakore le šetše ka dikgomo tše tharo, papadi e fela ka tekatekano ka morago ga diraonte tše dingwe tše lesome.",
  "lesson.flying": "Go fofa",
  "lesson.flying.text":
    "Melaong ya Phadišano le ya Sesotho, dikgomo tša gago tše tharo tša mafelelo di fofela lefelong lefe goba lefe le le se nago selo.",
  "lesson.move-back": "Ga go boelwe morago",
  "lesson.move-back.text": "Kgomo e ka tšwa molokolokong wo mongwe, ya dira wo mongwe.",
  "lesson.move-back.ban":
    "Melaong ya Phadišano le ya Sesotho, e ka se boe semeetseng go dira molokoloko. Šomiša kgomo ye nngwe.",
  "lesson.centre": "Bogare",
  "lesson.centre.text": "Boto ya Sesotho e na le bogare. Melokoloko ye mebedi e putlana gona moo.",
  "lesson.centre.corner": "Botong ye, methaladi ya go sekama ke ye mekopana. Ga e dire melokoloko.",
  "lesson.double-threat": "Ditšhošetšo tše pedi",
  "lesson.double-threat.text": "Thoma melokoloko ye mebedi ka kgomo e tee. Lenaba le ka thiba o tee fela.",
  "lesson.double-threat.find": "Hwetša lefelo leo methaladi ya gago ye mebedi e kopanago go lona.",
  "lesson.reopen": "Bula, o tswalele",
  "lesson.reopen.text":
    "Ntšha kgomo molokolokong wa gago, ke moka o e buše. Tlogela sekgoba seo lenaba le ka se kego la se fihlelela.",
  "lesson.squeeze": "Go gapeletšwa go sepela",
  "lesson.squeeze.text":
    "Lenaba le na le kgomo e tee fela ye e ka sepelago. Itokišetše sekgoba seo e tlago go se tlogela.",

  "puzzle.title": "Thai: {grade}",
  "puzzle.plain": "Thai",
  "puzzle.you.dark": "O raloka ka dikgomo tše ntsho.",
  "puzzle.you.light": "O raloka ka dikgomo tše tshehla.",
  "puzzle.solution": "Karabo",
  "puzzle.shown": "Ke yona karabo.",
  "puzzle.by-grade": "Ka boima",
  "puzzle.by-idea": "Ka leano",
  "puzzle.ideas": "Maano: {ideas}.",
  "puzzle.bad-link":
    "Linki ye ya thai e kgaogile goba e fetotšwe. E kgopele gape, goba o kgethe thai lenaneong.",

  "grade.1": "Bonolo",
  "grade.2": "Magareng",
  "grade.3": "Thata",
  "grade.4": "Thata kudu",

  "idea.defence": "Tšhireletšo",
  "idea.spent": "Dikgomo tše di khošego",
  "idea.last-cows": "Dikgomo tša mafelelo",

  "lesson.fresh": "Dikgomo tša tlala",
  "lesson.fresh.save":
    "Ke kgomo ya tlala fela ye e ka jago. Sepetša ye e khošego pele, o boloke ya tlala gore e tswalele molokoloko.",
  "lesson.fresh.shoot":
    "Dikgomo tše di khošego di ka se go je. Dira molokoloko, o je kgomo ya tlala ya lenaba.",
  "lesson.opening": "Kgomo ya mathomo",
  "lesson.opening.first":
    "Melaong ya Phadišano, Ntsho a ka fenya go tloga mathomong. Thoma khutlong, moo methaladi ye meraro e kopanago.",
  "lesson.opening.answer":
    "Bjale o raloka la bobedi, gomme lenaba ga se la tšea khutlo. Tšea khutlo ya sekwere sa magareng.",
  "lesson.three": "Tše tharo le tše tharo",
  "lesson.three.attack":
    "Mahlakore ka bobedi a a fofa, gomme yo a thuntšhago pele o a fenya. Thoma melokoloko ye mebedi ka nako e tee.",
  "lesson.three.block": "Thiba molokoloko wa lenaba, o thome wa gago ka mogato wona woo.",
  "lesson.four": "Tše tharo le tše nne",
  "lesson.four.hold":
    "Dikgomo tše tharo tše di fofago gantši di ka thiba tše nne. Thiba, eupša e sego ka kgomo ye e šetšego e thiba molokoloko.",
  "lesson.four.break":
    "Kgomo ye e fofago e ka thiba sekgoba se tee fela. Bula molokoloko wa gago gore kgomo e kgone go boela, goba go dira wo mongwe.",
};
