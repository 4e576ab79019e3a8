export const rest = {
  "set.shelf": "Ditiro tsa gago",
  "set.choose": "Rulaganya tiro",
  "set.none": "Ga go sepe",
  "set.puzzles": "Dithamalakane dipe fela: di le kae",
  "set.pick": "Dithamalakane tse o di tlhophang: {number}",
  "set.pick.most": "O ka tlhopha dithamalakane tse di sa feteng {most}.",
  "set.play": "Yo go tshamekiwang le ene",
  "set.beat": "Yo o tshwanetseng go fenngwa",
  "set.locked":
    "Baithuti ba setse ba e neetse, ka jalo setlhogo le ditirwana ga di fetoge. Tobetsa E ntšha go rulaganya e nngwe.",
  "set.hand-out": "E neye baithuti",
  "set.steps":
    "Dikgato: {number}. Thuto, thamalakane le motshameko mongwe le mongwe ke kgato e le nngwe, mme maduo ke karolo e e dirilweng. Fa o fetola setlhogo kgotsa ditirwana, e abe gape.",
  "set.empty": "Tlhopha bobotlana thuto, thamalakane kgotsa moganetsi a le mongwe.",
  "set.back":
    "Ka linki kgotsa faele, moithuti mongwe le mongwe o neela khoutu e khutshwane. Kokoanya dikhoutu fa:",
  "inbox.title": "Kokoanya dikhoutu",
  "inbox.label": "Leina le khoutu ya lone mo moleng mongwe le mongwe",
  "inbox.add": "Tsenya mo lenaaneng",
  "inbox.camera": "Sekena",
  "inbox.photo": "Go tswa mo senepeng",
  "inbox.help":
    "O ka kgomaretsa motlotlo otlhe. Khoutu e tsamaelana fela le leina le e dirilweng ka lone. Maina a nna mo sedirisweng se.",
  "inbox.taken": "Mo lenaaneng: {names}",
  "inbox.mistyped": "Leina le khoutu ga di tsamaelane. Di tlhole ka bobedi.",
  "inbox.other-assignment": "Khoutu e ke ya tiro e nngwe, kgotsa ya e pele e fetolwa.",
  "inbox.full": "Lenaane le tletse: le tsaya baithuti ba le {most}.",
  "inbox.no-code": "Ga go khoutu ya QR e e bonweng mo go {name}. Tsaya senepe o le gaufi.",
  "inbox.no-camera": "Khamera ga e a bulega. E letle mo sebatling, kgotsa o dirise senepe.",
  "inbox.table": "Mang o dirile eng",
  "inbox.grade": "Maduo",
  "inbox.count": "Ba ba neetseng: {number}",
  "inbox.empty": "Ga go ope yo o setseng a neetse. O rulaganya le go aba tiro fa:",
  "plan.title": "Thuto ya metsotso e le 45",
  "plan.help": "Tsebe e le nngwe ya maikaelelo le dinako, e theilwe mo tirong e.",
  "plan.print": "Gatisa thulaganyo ya thuto",
  "plan.aims": "Kwa bokhutlong, baithuti ba kgona go",
  "plan.aim.rules": "tshameka ka melao, le go e tlhalosetsa molekane;",
  "plan.aim.ahead": "akanya kgato e le nngwe kwa pele, le go naya lebaka la yone;",
  "plan.aim.count": "bitsa mafelo ka ditlhaka le dinomoro, le go bala mela ya boto ka thulaganyo.",
  "plan.needs": "O tlhoka",
  "plan.needs.text":
    "Mogala kgotsa khomputara ya moithuti kgotsa ba babedi, tiro e butswe gangwe pele. Mo go ba babedi, boto e e gatisitsweng le dikhurumelo di le 24 tsa mebala e mebedi.",
  "plan.minutes": "Metsotso",
  "plan.stage": "Se se diragalang",
  "plan.open":
    "Botsa gore ke mang yo o itseng motshameko, ba o bitsa eng, le gore ba rutilwe ke mang. Moithuti a thale boto. E tshwaye a go fitlha go g go kgabaganya, le 1 go fitlha go 7 go ya godimo.",
  "plan.show":
    "Tshameka dikgato tsa ntlha le baithuti, bone ba bitse mafelo. Bontsha mola, go thuntsha le go thiba.",
  "plan.work":
    "Baithuti ba bula tiro mme ba latela lenaane. Botsa ba ba palelwang: letlhakore le lengwe le tla dira eng? Ba ba feditseng ba thusa ba bangwe.",
  "plan.play":
    "Ba tshameka ka bobedi mo dibotong tsa pampiri. Pele ga kgato nngwe le nngwe, motshameki o bitsa lefelo a neye lebaka. Fa nako e fela, motlhape o mogolo o a fenya.",
  "plan.close":
    "Botsa gore boto e na le mela e mekae, le gore ba badile jang (20; boto ya Sesotho e na le 18). Kokoanya dikhoutu. Se se setseng ke tirogae.",
};
