export const rest = {
  "set.shelf": "Mesebetsi ya hao",
  "set.choose": "Hlophisa mosebetsi",
  "set.none": "Ha ho letho",
  "set.puzzles": "Dilotho dife kapa dife: tse kae",
  "set.pick": "Dilotho tseo o di kgethang: {number}",
  "set.pick.most": "O ka kgetha dilotho tse sa feteng {most}.",
  "set.play": "Eo ho bapalwang le yena",
  "set.beat": "Ya lokelang ho hlolwa",
  "set.locked":
    "Baithuti ba se ba nehelane ka ona, kahoo sehlooho le mesebetsi ha di fetohe. Tobetsa E ntjha ho hlophisa o mong.",
  "set.hand-out": "O fe baithuti",
  "set.steps":
    "Mehato: {number}. Thuto, selotho le papadi ka nngwe ke mohato o le mong, mme matshwao ke karolo e entsweng. Ha o fetola sehlooho kapa mesebetsi, fana ka ona hape.",
  "set.empty": "Kgetha bonyane thuto, selotho kapa mohanyetsi a le mong.",
  "set.back":
    "Ka linki kapa faele, moithuti ka mong o nehelana ka khoutu e kgutshwane. Bokella dikhoutu mona:",
  "inbox.title": "Bokella dikhoutu",
  "inbox.label": "Lebitso le khoutu ya lona moleng ka mong",
  "inbox.add": "Kenya lenaneng",
  "inbox.camera": "Skena",
  "inbox.photo": "Ho tswa senepeng",
  "inbox.help":
    "O ka mametsa moqoqo wohle. Khoutu e tsamaelana feela le lebitso leo e entsweng ka lona. Mabitso a dula sesebedisweng sena.",
  "inbox.taken": "Lenaneng: {names}",
  "inbox.mistyped": "Lebitso le khoutu ha di tsamaelane. Di hlahlobe ka bobedi.",
  "inbox.other-assignment": "Khoutu ena ke ya mosebetsi o mong, kapa ya ona pele o fetolwa.",
  "inbox.full": "Lenane le tletse: le nka baithuti ba {most}.",
  "inbox.no-code": "Ha ho khoutu ya QR e fumanweng ho {name}. Nka senepe o le haufi.",
  "inbox.no-camera": "Khamera ha e a buleha. E dumelle sebatling, kapa o sebedise senepe.",
  "inbox.table": "Mang o entse eng",
  "inbox.grade": "Matshwao",
  "inbox.count": "Ba nehelaneng: {number}",
  "inbox.empty": "Ha ho ya seng a nehelane. O hlophisa le ho fana ka mosebetsi mona:",
  "plan.title": "Thuto ya metsotso e 45",
  "plan.help": "Leqephe le le leng la dipheo le dinako, le thehilwe mosebetsing ona.",
  "plan.print": "Hatisa moralo wa thuto",
  "plan.aims": "Qetellong, baithuti ba kgona ho",
  "plan.aim.rules": "bapala papadi ka melao, le ho e hlalosetsa molekane;",
  "plan.aim.ahead": "nahana mohato o le mong pele, le ho fana ka lebaka la ona;",
  "plan.aim.count": "bitsa dibaka ka ditlhaku le dinomoro, le ho bala melamu ya letlapa ka tatellano.",
  "plan.needs": "O hloka",
  "plan.needs.text":
    "Mohala kapa khomphutha ya moithuti kapa ba babedi, mosebetsi o butswe hang pele. Ho ba babedi ka bang, letlapa le hatisitsweng le dikwahelo tse 24 tsa mebala e mmedi.",
  "plan.minutes": "Metsotso",
  "plan.stage": "Se etsahalang",
  "plan.open":
    "Botsa hore ke mang ya tsebang papadi, ba e bitsa eng, le hore ba rutilwe ke mang. Moithuti a take letlapa. Le tshwaye a ho isa ho g ho parola, le 1 ho isa ho 7 ho nyolosa.",
  "plan.show":
    "Bapala mehato ya pele le sehlopha, sona se bitse dibaka. Bontsha molamu, ho thunya le ho thiba.",
  "plan.work":
    "Baithuti ba bula mosebetsi mme ba latela lenane. Botsa ba thatafallwang: lehlakore le leng le tla etsa eng? Ba qetileng ba thusa ba bang.",
  "plan.play":
    "Ba bapala ka bobedi matlapeng a pampiri. Pele ho mohato ka mong, sebapadi se bitsa sebaka se fane ka lebaka. Ha nako e fela, mohlape o moholo o a hlola.",
  "plan.close":
    "Botsa hore letlapa le na le melamu e mekae, le hore ba badile jwang (20; la Sesotho le na le 18). Bokella dikhoutu. Se setseng ke mosebetsi wa hae.",
};
