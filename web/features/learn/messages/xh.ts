export const first = {
  "learn.title": "Funda",
  "learn.offer": "Uyaqala? Funda ukudlala",
  "puzzle.daily": "Iphazili yosuku",

  "puzzle.today": "Iphazili yosuku",
  "puzzle.today.solved": "Iphazili igqityiwe",
};

export const rest = {
  "learn.again": "Qala kwakhona",
  "learn.look": "Jonga ku-{at}.",
  "learn.go-on": "Kuhle. Qhubeka.",
  "learn.well-done": "Wenze kakuhle!",
  "learn.try-again": "Zama enye indlela.",
  "learn.done": "kugqityiwe",
  "learn.count": "Ezigqityiweyo: {done} kwezi-{all}",
  "learn.score": "Amanqaku akho: {score} kwali-100",
  "learn.score.help": "Ufumana amanqaku ngezifundo, ngeephazili nangokudlala nekhompyutha.",
  "learn.clear": "Cima inkqubela",
  "learn.clear.ask": "Kucinywe zonke izifundo, iiphazili namanqaku, ukuze umfundi olandelayo aqale?",

  "goal.place": "Beka inkomo.",
  "goal.move": "Hambisa inkomo.",
  "goal.shoot.now": "Yenza isibhamu uze udubule.",
  "goal.shoot.later": "Dubula ngamathuba a-{turns}, phambi kokuba utshaba ludubule.",
  "goal.win.now": "Phumelela ngeli thuba.",
  "goal.win.later": "Phumelela ngamathuba a-{turns}.",
  "goal.hold.now": "Thintela utshaba lungadubuli.",
  "goal.hold.later": "Musa ukulahlekelwa yinkomo kumathuba a-{turns}.",
  "goal.proved.win": "Fumana ithuba eliphumelelayo.",
  "goal.proved.draw": "Fumana ithuba eligcina ukulingana.",

  "miss.other-cow": "Isibhamu silungile, kodwa dubula enye inkomo.",
  "miss.take-shot": "Isibhamu silungile, kodwa kufuneka udubule.",
  "miss.shot": "Emva koko utshaba lwenza isibhamu ku-{to}, ludubule.",
  "miss.blocked": "Emva koko utshaba luthintela ku-{to}.",
  "miss.goes-on": "Awuphumeleli ngaloo ndlela. Utshaba lusenako ukuya ku-{to}.",
  "miss.slow": "Emva koko utshaba luya ku-{to}, wena uphelelwe ngamathuba.",
  "miss.doomed": "Emva koko utshaba luya ku-{to}, wena ungakwazi ukusindisa iinkomo zakho.",
  "miss.proved.win": "Ukuba utshaba alwenzi mpazamo, elo thuba aliphumeleli.",
  "miss.proved.draw": "Ukuba utshaba alwenzi mpazamo, elo thuba liyoyiswa.",

  "chapter.basics": "Indlela yokudlala",
  "chapter.other-rules": "Eminye imithetho",
  "chapter.tactics": "Dlala ngcono",
  "chapter.perfect-play": "Ukudlala ngaphandle kwempazamo",

  "lesson.ready": "Ngoku uyakwazi ukudlala. Zama umdlalo!",
  "lesson.place": "Beka inkomo",
  "lesson.place.text":
    "Udlala ngezimnyama. Uneenkomo ezilishumi elinesibini. Beka ibe nye nakwesiphi na isiphambuka, apho kudibana khona imigca.",
  "lesson.place.then": "Amacala omabini ayatshintshisana de zibekwe zonke iinkomo zawo.",
  "lesson.row": "Yenza isibhamu",
  "lesson.row.text":
    "Iinkomo zakho ezintathu kumgca omnye zenza isibhamu. Ngesibhamu esitsha ungadubula inkomo yotshaba.",
  "lesson.row.then": "Inkomo edutyulweyo iyaphuma emdlalweni.",
  "lesson.row.corner": "Nemigca ekekeleyo iyazenza izibhamu. Ungasifumana isibhamu?",
  "lesson.block": "Thintela",
  "lesson.block.text": "Utshaba luneenkomo ezimbini kumgca omnye. Beka inkomo yakho esithubeni.",
  "lesson.safe": "Iinkomo ezikhuselekileyo",
  "lesson.safe.text": "Iinkomo ezisesibhamini zikhuselekile. Dubula inkomo engekho sibhamini.",
  "lesson.slide": "Tyhala",
  "lesson.slide.text":
    "Zakuba zibekiwe zonke iinkomo, zihamba inyathelo elinye emgceni. Khetha inkomo yakho, uze ukhethe apho iya khona.",
  "lesson.one-shot": "Dubula kanye",
  "lesson.one-shot.text":
    "Kwimithetho ethi “Dubula kanye”, inkomo nganye idubula kube kanye kuphela. Jonga okwenzeka kwinkomo yakho.",
  "lesson.one-shot.spent": "Inkomo elele phantsi sele idubule. Iphelelwe. Sebenzisa enye inkomo.",
  "lesson.win": "Phumelela",
  "lesson.win.text": "Uyaphumelela xa utshaba lushiyeke neenkomo ezimbini kuphela.",
  "lesson.blockade": "Ukungqinga",
  "lesson.blockade.text": "Uyaphumelela naxa utshaba lungakwazi kuhamba. Vala isithuba sokugqibela.",
  "lesson.ten-moves": "Imijikelo elishumi",
  "lesson.ten-moves.text":
    "Xa icala lishiyeke neenkomo ezintathu, umdlalo uphela ngokulingana emva kweminye imijikelo elishumi.",
  "lesson.flying": "Ukubhabha",
  "lesson.flying.text":
    "Kwimithetho yeTumente neyesiSuthu, iinkomo zakho ezintathu zokugqibela zibhabhela nakwesiphi na isiphambuka esingenanto.",
  "lesson.move-back": "Akubuyelwa mva",
  "lesson.move-back.text": "Inkomo ingaphuma kwesinye isibhamu yenze esinye.",
  "lesson.move-back.ban":
    "Kwimithetho yeTumente neyesiSuthu, ayivumelekanga ukubuyela kwangoko yenze isibhamu. Sebenzisa enye inkomo.",
  "lesson.centre": "Umbindi",
  "lesson.centre.text": "Ibhodi yesiSuthu inombindi. Kunqumlana izibhamu ezibini apho.",
  "lesson.centre.corner": "Kule bhodi imigca ekekeleyo mifutshane. Ayenzi zibhamu.",
  "lesson.double-threat": "Isoyikiso esiphindiweyo",
  "lesson.double-threat.text":
    "Qala izibhamu ezibini ngenkomo enye. Utshaba lungathintela sibe sinye kuphela.",
  "lesson.double-threat.find": "Fumana isiphambuka apho kudibana khona imigca yakho emibini.",
  "lesson.reopen": "Vula uvale",
  "lesson.reopen.text":
    "Khupha inkomo kwisibhamu sakho, uze uyibuyisele. Shiya isithuba olungenakufikelela kuso utshaba.",
  "lesson.squeeze": "Ukunyanzelwa ukuhamba",
  "lesson.squeeze.text": "Utshaba lunenkomo enye kuphela ekwaziyo ukuhamba. Lungela isithuba eza kusishiya.",

  "puzzle.title": "Iphazili: {grade}",
  "puzzle.plain": "Iphazili",
  "puzzle.you.dark": "Udlala ngezimnyama.",
  "puzzle.you.light": "Udlala ngezikhanyayo.",
  "puzzle.solution": "Impendulo",
  "puzzle.shown": "Yiyo leyo impendulo.",
  "puzzle.by-grade": "Ngobunzima",
  "puzzle.by-idea": "Ngeqhinga",
  "puzzle.ideas": "Amaqhinga: {ideas}.",
  "puzzle.bad-link":
    "Le linki yephazili inqunyulwe okanye itshintshiwe. Yicele kwakhona, okanye ukhethe iphazili kwimenyu.",

  "grade.1": "Kulula",
  "grade.2": "Kuphakathi",
  "grade.3": "Kunzima",
  "grade.4": "Kunzima kakhulu",

  "idea.defence": "Ukuzikhusela",
  "idea.spent": "Iinkomo eziphelelweyo",
  "idea.last-cows": "Iinkomo zokugqibela",

  "lesson.fresh": "Iinkomo ezintsha",
  "lesson.fresh.save":
    "Yinkomo entsha kuphela edubulayo. Hambisa ephelelweyo kuqala, ugcine entsha ukuze ivale isibhamu.",
  "lesson.fresh.shoot": "Iinkomo eziphelelweyo azidubuli. Yenza isibhamu, udubule inkomo entsha yotshaba.",
  "lesson.opening": "Inkomo yokuqala",
  "lesson.opening.first":
    "Kwimithetho yeTumente, ezimnyama zinokuphumelela kwasekuqaleni. Qala ekoneni, apho kudibana imigca emithathu.",
  "lesson.opening.answer":
    "Ngoku udlala okwesibini, kwaye utshaba aluthathanga kona. Thatha ikona yesikwere esiphakathi.",
  "lesson.three": "Ezintathu nezintathu",
  "lesson.three.attack":
    "Omabini amacala ayabhabha, kwaye odubula kuqala uyaphumelela. Qala izibhamu ezibini ngaxeshanye.",
  "lesson.three.block": "Thintela isibhamu sotshaba, uqale esakho kwangelo thuba.",
  "lesson.four": "Ezintathu nezine",
  "lesson.four.hold":
    "Iinkomo ezintathu ezibhabhayo zidla ngokuzithintela ezine. Thintela, kodwa hayi ngenkomo esele ithintela isibhamu.",
  "lesson.four.break":
    "Inkomo ebhabhayo ingavala isithuba esinye kuphela. Vula isibhamu sakho ukuze inkomo ikwazi ukubuyela, okanye yenze esinye.",
};
