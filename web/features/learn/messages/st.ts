export const first = {
  "learn.title": "Ithute",
  "learn.offer": "O sa qala? Ithute ho bapala",
  "puzzle.daily": "Selotho sa letsatsi",

  "puzzle.today": "Selotho sa letsatsi",
  "puzzle.today.solved": "Selotho se qetilwe",
};

export const rest = {
  "learn.again": "Qala hape",
  "learn.look": "Sheba {at}.",
  "learn.go-on": "Ho lokile. Tswela pele.",
  "learn.well-done": "O sebeditse!",
  "learn.try-again": "Leka tsela e nngwe.",
  "learn.done": "ho qetilwe",
  "learn.count": "Tse qetilweng: {done} ho tse {all}",
  "learn.score": "Dintlha tsa hao: {score} ho tse 100",
  "learn.score.help": "Dithuto, dilotho le dipapadi kgahlanong le khomphutha di fana ka dintlha.",
  "learn.clear": "Hlakola kgatelopele",
  "learn.clear.ask": "Na ho lebalwe dithuto, dilotho le dintlha tsohle, hore moithuti ya latelang a qale?",

  "goal.place": "Bea kgomo.",
  "goal.move": "Tsamaisa kgomo.",
  "goal.shoot.now": "Etsa molamu, o je.",
  "goal.shoot.later": "Eja ka hara makgetlo a {turns}, pele sera se ja.",
  "goal.win.now": "Hlola ka lekgetlo lena.",
  "goal.win.later": "Hlola ka hara makgetlo a {turns}.",
  "goal.hold.now": "Thibela sera ho ja.",
  "goal.hold.later": "O se ke wa lahlehelwa ke kgomo nakong ya makgetlo a {turns}.",
  "goal.proved.win": "Fumana lekgetlo le hlolang.",
  "goal.proved.draw": "Fumana lekgetlo le bolokang tekano.",

  "miss.other-cow": "Molamu o nepahetse, empa eja kgomo e nngwe.",
  "miss.take-shot": "Molamu o nepahetse, empa o lokela ho ja.",
  "miss.shot": "Jwale sera se etsa molamu ho {to}, mme se a ja.",
  "miss.blocked": "Jwale sera se thiba ho {to}.",
  "miss.goes-on": "Seo ha se hlole. Sera se ntse se ka ya ho {to}.",
  "miss.slow": "Jwale sera se ya ho {to}, mme o fellwa ke makgetlo.",
  "miss.doomed": "Jwale sera se ya ho {to}, mme o ke ke wa pholosa dikgomo tsa hao.",
  "miss.proved.win": "Ha sera se sa etse phoso, lekgetlo leo ha le hlole.",
  "miss.proved.draw": "Ha sera se sa etse phoso, lekgetlo leo le a hlolwa.",

  "chapter.basics": "Ho bapalwa jwang",
  "chapter.other-rules": "Melao e meng",
  "chapter.tactics": "Bapala hantle ho feta",
  "chapter.perfect-play": "Ho bapala ntle le phoso",

  "lesson.ready": "Jwale o tseba ho bapala. Leka papadi!",
  "lesson.place": "Bea kgomo",
  "lesson.place.text":
    "O bapala ka dikgomo tse ntsho. O na le dikgomo tse leshome le metso e mmedi. Bea e le nngwe sebakeng sefe kapa sefe moo mela e kopanang.",
  "lesson.place.then": "Mahlakore a mabedi a fapanyetsana ho fihlela dikgomo tsohle di beilwe.",
  "lesson.row": "Etsa molamu",
  "lesson.row.text":
    "Dikgomo tse tharo tsa hao moleng o le mong di etsa molamu. Molamu o motjha o o dumella ho ja kgomo ya sera.",
  "lesson.row.then": "Kgomo e jelweng e tswa papading.",
  "lesson.row.corner": "Mela e sekameng le yona e etsa melamu. Na o ka fumana molamu?",
  "lesson.block": "Thiba",
  "lesson.block.text": "Sera se na le dikgomo tse pedi moleng o le mong. Bea kgomo ya hao sekgeong.",
  "lesson.safe": "Dikgomo tse sireletsehileng",
  "lesson.safe.text": "Dikgomo tse molamung di sireletsehile. Eja kgomo e seng molamung.",
  "lesson.slide": "Thellisa",
  "lesson.slide.text":
    "Ha dikgomo tsohle di beilwe, di thella mohato o le mong moleng. Kgetha kgomo ya hao, ebe o kgetha moo e yang.",
  "lesson.one-shot": "Eja hang",
  "lesson.one-shot.text":
    "Melaong ya “Eja hang”, kgomo ka nngwe e ja hang feela. Bona se etsahalang ka kgomo ya hao.",
  "lesson.one-shot.spent": "Kgomo e botheng e se e jele. E kgotshe. Sebedisa kgomo e nngwe.",
  "lesson.win": "Hlola",
  "lesson.win.text": "O hlola ha sera se setse ka dikgomo tse pedi feela.",
  "lesson.blockade": "Ho kwalla",
  "lesson.blockade.text": "O hlola le ha sera se sa kgone ho tsamaya. Kwala sekgeo sa ho qetela.",
  "lesson.ten-moves": "Dipotoloho tse leshome",
  "lesson.ten-moves.text":
    "Ha lehlakore le setse ka dikgomo tse tharo, papadi e fela ka tekano ka mora dipotoloho tse ding tse leshome.",
  "lesson.flying": "Ho fofa",
  "lesson.flying.text":
    "Melaong ya Tlhodisano le ya Sesotho, dikgomo tsa hao tse tharo tsa ho qetela di fofela sebakeng sefe kapa sefe se se nang letho.",
  "lesson.move-back": "Ha ho kgutlwe",
  "lesson.move-back.text": "Kgomo e ka tswa molamung o mong, ya etsa o mong.",
  "lesson.move-back.ban":
    "Melaong ya Tlhodisano le ya Sesotho, e ke ke ya kgutla hanghang ho etsa molamu. Sebedisa kgomo e nngwe.",
  "lesson.centre": "Bohare",
  "lesson.centre.text": "Letlapa la Sesotho le na le bohare. Melamu e mmedi e kopana teng.",
  "lesson.centre.corner": "Letlapeng lena mela e sekameng e mekgutshwane. Ha e etse melamu.",
  "lesson.double-threat": "Ditshoso tse pedi",
  "lesson.double-threat.text": "Qala melamu e mmedi ka kgomo e le nngwe. Sera se ka thiba o le mong feela.",
  "lesson.double-threat.find": "Fumana sebaka moo mela ya hao e mmedi e kopanang.",
  "lesson.reopen": "Bula, o kwale",
  "lesson.reopen.text":
    "Ntsha kgomo molamung wa hao, ebe o a e kgutlisa. Siya sekgeo seo sera se ke keng sa se fihlela.",
  "lesson.squeeze": "Ho qobellwa ho tsamaya",
  "lesson.squeeze.text":
    "Sera se na le kgomo e le nngwe feela e ka tsamayang. Itokisetse sekgeo seo e tla se siya.",

  "puzzle.title": "Selotho: {grade}",
  "puzzle.plain": "Selotho",
  "puzzle.you.dark": "O bapala ka dikgomo tse ntsho.",
  "puzzle.you.light": "O bapala ka dikgomo tse tshehla.",
  "puzzle.solution": "Karabo",
  "puzzle.shown": "Ke yona karabo.",
  "puzzle.by-grade": "Ka boima",
  "puzzle.by-idea": "Ka lewa",
  "puzzle.ideas": "Mawa: {ideas}.",
  "puzzle.bad-link":
    "Linki ena ya selotho e kgaohile kapa e fetotswe. E kope hape, kapa o kgethe selotho lenaneng.",

  "grade.1": "Bonolo",
  "grade.2": "Mahareng",
  "grade.3": "Thata",
  "grade.4": "Thata haholo",

  "idea.defence": "Tshireletso",
  "idea.spent": "Dikgomo tse kgotsheng",
  "idea.last-cows": "Dikgomo tsa ho qetela",

  "lesson.fresh": "Dikgomo tse lapileng",
  "lesson.fresh.save":
    "Ke kgomo e lapileng feela e ka jang. Tsamaisa e kgotsheng pele, o boloke e lapileng hore e kwale molamu.",
  "lesson.fresh.shoot":
    "Dikgomo tse kgotsheng di ke ke tsa o ja. Etsa molamu, o je kgomo e lapileng ya sera.",
  "lesson.opening": "Kgomo ya pele",
  "lesson.opening.first":
    "Melaong ya Tlhodisano, Ntsho a ka hlola ho tloha qalong. Qala hukung, moo mela e meraro e kopanang.",
  "lesson.opening.answer":
    "Jwale o bapala la bobedi, mme sera ha se a nka huku. Nka huku ya sekwere se mahareng.",
  "lesson.three": "Tse tharo le tse tharo",
  "lesson.three.attack":
    "Mahlakore ka bobedi a a fofa, mme ya thunyang pele o a hlola. Qala melamu e mmedi ka nako e le nngwe.",
  "lesson.three.block": "Thiba molamu wa sera, mme o qale wa hao ka lona lekgetlo leo.",
  "lesson.four": "Tse tharo le tse nne",
  "lesson.four.hold":
    "Dikgomo tse tharo tse fofang hangata di ka thiba tse nne. Thiba, empa e seng ka kgomo e seng e thiba molamu.",
  "lesson.four.break":
    "Kgomo e fofang e ka thiba sekgeo se le seng feela. Bula molamu wa hao hore kgomo e kgone ho kgutla, kapa ho etsa o mong.",
};
