export const first = {
  "learn.title": "Funda",
  "learn.offer": "Uyaqala? Funda ukudlala",
  "puzzle.daily": "Indida yosuku",

  "puzzle.today": "Indida yosuku",
  "puzzle.today.solved": "Indida iqediwe",
};

export const rest = {
  "learn.again": "Qala phansi",
  "learn.look": "Bheka ku-{at}.",
  "learn.go-on": "Kuhle. Qhubeka.",
  "learn.well-done": "Wenze kahle!",
  "learn.try-again": "Zama enye indlela.",
  "learn.done": "kuqediwe",
  "learn.count": "Okuqediwe: {done} kokungu-{all}",
  "learn.score": "Amaphuzu akho: {score} kwangu-100",
  "learn.score.help": "Uthola amaphuzu ngezifundo, ngezindida nangokudlala nekhompyutha.",
  "learn.clear": "Sula inqubekela",
  "learn.clear.ask": "Kusulwe zonke izifundo, izindida namaphuzu, ukuze umfundi olandelayo aqale?",

  "goal.place": "Beka inkomo.",
  "goal.move": "Hambisa inkomo.",
  "goal.shoot.now": "Yakha isibhamu bese udubula.",
  "goal.shoot.later": "Dubula ngamathuba angu-{turns}, ngaphambi kokuba isitha sidubule.",
  "goal.win.now": "Nqoba ngaleli thuba.",
  "goal.win.later": "Nqoba ngamathuba angu-{turns}.",
  "goal.hold.now": "Vimba isitha singadubuli.",
  "goal.hold.later": "Ungalahlekelwa yinkomo emathubeni angu-{turns}.",
  "goal.proved.win": "Thola ithuba elinqobayo.",
  "goal.proved.draw": "Thola ithuba eligcina ukulingana.",

  "miss.other-cow": "Isibhamu silungile, kodwa dubula enye inkomo.",
  "miss.take-shot": "Isibhamu silungile, kodwa kufanele udubule.",
  "miss.shot": "Isitha sibe sesakha isibhamu ku-{to}, sidubule.",
  "miss.blocked": "Isitha sibe sesivimba ku-{to}.",
  "miss.goes-on": "Lokho akunqobi. Isitha sisengaya ku-{to}.",
  "miss.slow": "Isitha sibe sesiya ku-{to}, wena uphelelwe ngamathuba.",
  "miss.doomed": "Isitha sibe sesiya ku-{to}, wena ungabe usakwazi ukusindisa izinkomo zakho.",
  "miss.proved.win": "Uma isitha singenzi phutha, lelo thuba alinqobi.",
  "miss.proved.draw": "Uma isitha singenzi phutha, lelo thuba liyahlulwa.",

  "chapter.basics": "Kudlalwa kanjani",
  "chapter.other-rules": "Eminye imithetho",
  "chapter.tactics": "Dlala kangcono",
  "chapter.perfect-play": "Ukudlala ngaphandle kwephutha",

  "lesson.ready": "Manje usuyakwazi ukudlala. Zama umdlalo!",
  "lesson.place": "Beka inkomo",
  "lesson.place.text":
    "Udlala ngezimnyama. Unezinkomo eziyishumi nambili. Beka eyodwa kunoma iyiphi impambano, lapho kuhlangana khona imigqa.",
  "lesson.place.then": "Izinhlangothi zombili ziyashintshana kuze kubekwe zonke izinkomo zazo.",
  "lesson.row": "Yakha isibhamu",
  "lesson.row.text":
    "Izinkomo zakho ezintathu emgqeni owodwa zakha isibhamu. Ngesibhamu esisha ungadubula inkomo yesitha.",
  "lesson.row.then": "Inkomo edutshuliwe iyaphuma emdlalweni.",
  "lesson.row.corner": "Nemigqa etshekile iyazakha izibhamu. Ungasithola isibhamu?",
  "lesson.block": "Vimba",
  "lesson.block.text": "Isitha sinezinkomo ezimbili emgqeni owodwa. Beka inkomo yakho esikhaleni.",
  "lesson.safe": "Izinkomo eziphephile",
  "lesson.safe.text": "Izinkomo ezisesibhamini ziphephile. Dubula inkomo engekho esibhamini.",
  "lesson.slide": "Dudula",
  "lesson.slide.text":
    "Uma zonke izinkomo sezibekiwe, zihamba igxathu elilodwa emgqeni. Khetha inkomo yakho, bese ukhetha lapho iya khona.",
  "lesson.one-shot": "Dubula kanye",
  "lesson.one-shot.text":
    "Emithethweni ethi “Dubula kanye”, inkomo ngayinye idubula kanye kuphela. Bheka ukuthi kwenzekani enkomeni yakho.",
  "lesson.one-shot.spent": "Inkomo elele phansi isidubulile. Iphelelwe. Sebenzisa enye inkomo.",
  "lesson.win": "Nqoba",
  "lesson.win.text": "Uyanqoba uma isitha sisele nezinkomo ezimbili kuphela.",
  "lesson.blockade": "Ukuvimbezela",
  "lesson.blockade.text": "Uyanqoba nalapho isitha singakwazi ukuhamba. Vala isikhala sokugcina.",
  "lesson.ten-moves": "Imizuliswano eyishumi",
  "lesson.ten-moves.text":
    "Uma uhlangothi lusele nezinkomo ezintathu, umdlalo uphela ngokulingana ngemva kweminye imizuliswano eyishumi.",
  "lesson.flying": "Ukundiza",
  "lesson.flying.text":
    "Emithethweni yoMqhudelwano neyesiSuthu, izinkomo zakho ezintathu zokugcina zindizela kunoma iyiphi impambano engenalutho.",
  "lesson.move-back": "Akubuyelwa emuva",
  "lesson.move-back.text": "Inkomo ingaphuma kwesinye isibhamu yakhe esinye.",
  "lesson.move-back.ban":
    "Emithethweni yoMqhudelwano neyesiSuthu, ayivunyelwe ukubuyela ngokushesha yakhe isibhamu. Sebenzisa enye inkomo.",
  "lesson.centre": "Indawo emaphakathi",
  "lesson.centre.text": "Ibhodi lesiSuthu linendawo emaphakathi. Kuphambana izibhamu ezimbili lapho.",
  "lesson.centre.corner": "Kuleli bhodi imigqa etshekile mifushane. Ayakhi zibhamu.",
  "lesson.double-threat": "Usongo olukabili",
  "lesson.double-threat.text": "Qala izibhamu ezimbili ngenkomo eyodwa. Isitha singavimba esisodwa kuphela.",
  "lesson.double-threat.find": "Thola impambano lapho kuhlangana khona imigqa yakho emibili.",
  "lesson.reopen": "Vula uvale",
  "lesson.reopen.text":
    "Khipha inkomo esibhamini sakho, bese uyibuyisela. Shiya isikhala isitha esingeke sifinyelele kuso.",
  "lesson.squeeze": "Ukuphoqwa ukuhamba",
  "lesson.squeeze.text": "Isitha sinenkomo eyodwa kuphela ekwazi ukuhamba. Lungela isikhala ezosishiya.",

  "puzzle.title": "Indida: {grade}",
  "puzzle.plain": "Indida",
  "puzzle.you.dark": "Udlala ngezimnyama.",
  "puzzle.you.light": "Udlala ngezikhanyayo.",
  "puzzle.solution": "Impendulo",
  "puzzle.shown": "Yiyo leyo impendulo.",
  "puzzle.by-grade": "Ngobunzima",
  "puzzle.by-idea": "Ngesu",
  "puzzle.ideas": "Amasu: {ideas}.",
  "puzzle.bad-link":
    "Le linki yendida inqanyuliwe noma ishintshiwe. Yicele futhi, noma ukhethe indida kumenyu.",

  "grade.1": "Kulula",
  "grade.2": "Kuphakathi",
  "grade.3": "Kunzima",
  "grade.4": "Kunzima kakhulu",

  "idea.defence": "Ukuzivikela",
  "idea.spent": "Izinkomo eziphelelwe",
  "idea.last-cows": "Izinkomo zokugcina",

  "lesson.fresh": "Izinkomo ezintsha",
  "lesson.fresh.save":
    "Yinkomo entsha kuphela edubulayo. Hambisa ephelelwe kuqala, ugcine entsha ukuze ivale isibhamu.",
  "lesson.fresh.shoot": "Izinkomo eziphelelwe azidubuli. Yakha isibhamu, udubule inkomo entsha yesitha.",
  "lesson.opening": "Inkomo yokuqala",
  "lesson.opening.first":
    "Emithethweni yoMqhudelwano, ezimnyama zinganqoba kusukela ekuqaleni. Qala ekhoneni, lapho kuhlangana imigqa emithathu.",
  "lesson.opening.answer":
    "Manje udlala okwesibili, futhi isitha asithathanga khona. Thatha ikhona lesikwele esiphakathi nendawo.",
  "lesson.three": "Ezintathu nezintathu",
  "lesson.three.attack":
    "Zombili izinhlangothi ziyandiza, futhi odubula kuqala uyanqoba. Qala izibhamu ezimbili ngesikhathi esisodwa.",
  "lesson.three.block": "Vimba isibhamu sesitha, uqale esakho ngalo lelo thuba.",
  "lesson.four": "Ezintathu nezine",
  "lesson.four.hold":
    "Izinkomo ezintathu ezindizayo zivame ukuvimba ezine. Vimba, kodwa hhayi ngenkomo esivele ivimba isibhamu.",
  "lesson.four.break":
    "Inkomo endizayo ingavala isikhala esisodwa kuphela. Vula isibhamu sakho ukuze inkomo ikwazi ukubuyela, noma yakhe esinye.",
};
