export const rest = {
  "set.shelf": "Mešomo ya gago",
  "set.choose": "Beakanya mošomo",
  "set.none": "Ga go selo",
  "set.puzzles": "Dithai dife goba dife: tše kae",
  "set.pick": "Dithai tšeo o di kgethago: {number}",
  "set.pick.most": "O ka kgetha dithai tše di sa fetego {most}.",
  "set.play": "Yo go ralokwago le yena",
  "set.beat": "Yo a swanetšego go fenywa",
  "set.locked":
    "Baithuti ba šetše ba neetše mošomo wo, ka gona hlogo le mešongwana ya wona ga di fetoge. Kgotla Ye mpsha go beakanya wo mongwe.",
  "set.hand-out": "O abele baithuti",
  "set.steps":
    "Dikgato: {number}. Thuto, thai le papadi ye nngwe le ye nngwe ke kgato e tee, gomme moputso ke karolo ye e dirilwego. Ge o fetola hlogo goba mešongwana, o abe gape.",
  "set.empty": "Kgetha bonnyane thuto, thai goba mophenkgišani o tee.",
  "set.back":
    "Ka linki goba faele, moithuti yo mongwe le yo mongwe o neela khoutu ye kopana. Kgoboketša dikhoutu mo:",
  "inbox.title": "Kgoboketša dikhoutu",
  "inbox.label": "Leina le khoutu ya lona mothalading wo mongwe le wo mongwe",
  "inbox.add": "Tsenya lenaneong",
  "inbox.camera": "Skena",
  "inbox.photo": "Go tšwa senepeng",
  "inbox.help":
    "O ka mametša poledišano ka moka. Khoutu e sepelelana fela le leina leo e dirilwego ka lona. Maina a dula sedirišweng se.",
  "inbox.taken": "Lenaneong: {names}",
  "inbox.mistyped": "Leina le khoutu ga di sepelelane. Di lekole bobedi.",
  "inbox.other-assignment": "Khoutu ye ke ya mošomo wo mongwe, goba ya wo pele o fetolwa.",
  "inbox.full": "Lenaneo le tletše: le swara baithuti ba {most}.",
  "inbox.no-code": "Ga go khoutu ya QR ye e hweditšwego go {name}. Tšea senepe o le kgauswi.",
  "inbox.no-camera": "Khamera ga se ya bulega. E dumelele sephetleking, goba o šomiše senepe.",
  "inbox.table": "Mang o dirile eng",
  "inbox.grade": "Moputso",
  "inbox.count": "Ba neetšego: {number}",
  "inbox.empty": "Ga go yo a šetšego a neetše. O beakanya le go aba mošomo mo:",
  "plan.title": "Thuto ya metsotso ye 45",
  "plan.help": "Letlakala le tee la maikemišetšo le dinako, le theilwe godimo ga mošomo wo.",
  "plan.print": "Gatiša peakanyo ya thuto",
  "plan.aims": "Mafelelong, baithuti ba kgona go",
  "plan.aim.rules": "raloka papadi go ya ka melao, le go e hlalošetša mogwera;",
  "plan.aim.ahead": "nagana sebaka se tee pele, le go fa lebaka la mosepelo;",
  "plan.aim.count": "bitša mafelo ka ditlhaka le dinomoro, le go bala melokoloko ya boto ka tatelano.",
  "plan.needs": "O nyaka",
  "plan.needs.text":
    "Mogala goba khomphutha ya moithuti goba bobedi, mošomo o butšwe gatee pele. Go bobedi bjo bongwe le bjo bongwe, boto ye e gatišitšwego le dikhurumelo tše 24 tša mebala ye mebedi.",
  "plan.minutes": "Metsotso",
  "plan.stage": "Se se diregago",
  "plan.open":
    "Botšiša gore ke mang a tsebago papadi, ba e bitša eng, le gore ba rutilwe ke mang. Moithuti a thale boto. E swaye a go fihla go g go putla, le 1 go fihla go 7 go ya godimo.",
  "plan.show":
    "Raloka dibaka tša mathomo le baithuti, bona ba bitše mafelo. Bontšha molokoloko, go thuntšha le go thiba.",
  "plan.work":
    "Baithuti ba bula mošomo gomme ba latela lenaneo. Botšiša ba ba thatafalelwago: lehlakore le lengwe le tla dira eng? Ba ba feditšego ba thuša ba bangwe.",
  "plan.play":
    "Ba raloka ka bobedi dibotong tša pampiri. Pele ga sebaka se sengwe le se sengwe, moraloki o bitša lefelo a fe lebaka. Ge nako e fela, mohlape wo mogolo o a fenya.",
  "plan.close":
    "Botšiša gore boto e na le melokoloko ye mekae, le gore ba badile bjang (20; boto ya Sesotho e na le 18). Kgoboketša dikhoutu. Se se šetšego ke mošomo wa gae.",
};
