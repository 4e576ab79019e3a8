export const rest = {
  "set.shelf": "Imisebenzi yakho",
  "set.choose": "Setha umsebenzi",
  "set.none": "Akukho",
  "set.puzzles": "Noma yiziphi izindida: zingaki",
  "set.pick": "Izindida ozikhethayo: {number}",
  "set.pick.most": "Ungakhetha izindida ezingeqi ku-{most}.",
  "set.play": "Imbangi okudlalwa nayo",
  "set.beat": "Imbangi okumele yehlulwe",
  "set.locked":
    "Abafundi sebewungenisile, ngakho isihloko nemisebenzi akushintshi. Cindezela u-Okusha ukusetha omunye.",
  "set.hand-out": "Wunike abafundi",
  "set.steps":
    "Izinyathelo: {number}. Isifundo, indida nomdlalo ngamunye kuyisinyathelo esisodwa, futhi amamaki ayingxenye eyenziwe. Uma ushintsha isihloko noma imisebenzi, wunikeze futhi.",
  "set.empty": "Khetha okungenani isifundo, indida noma imbangi eyodwa.",
  "set.back": "Ngelinki noma ifayela, umfundi ngamunye ungenisa ikhodi emfushane. Qoqa amakhodi lapha:",
  "inbox.title": "Qoqa amakhodi",
  "inbox.label": "Igama nekhodi yalo emgqeni ngamunye",
  "inbox.add": "Faka ethebuleni",
  "inbox.camera": "Skena",
  "inbox.photo": "Esithombeni",
  "inbox.help":
    "Unganamathisela ingxoxo yonke. Ikhodi ihambisana kuphela negama eyenziwe ngalo. Amagama ahlala kule divayisi.",
  "inbox.taken": "Ethebuleni: {names}",
  "inbox.mistyped": "Igama nekhodi akuhambisani. Hlola kokubili.",
  "inbox.other-assignment": "Le khodi ngeyomunye umsebenzi, noma ngeyalo ngaphambi kokuba ushintshwe.",
  "inbox.full": "Ithebula ligcwele: lithatha abafundi abangu-{most}.",
  "inbox.no-code": "Ayikho ikhodi ye-QR etholakele ku-{name}. Thatha isithombe usondele.",
  "inbox.no-camera": "Ikhamera ayivulekanga. Yivumele esipheqululini, noma usebenzise isithombe.",
  "inbox.table": "Ubani owenze ini",
  "inbox.grade": "Amamaki",
  "inbox.count": "Abangenisile: {number}",
  "inbox.empty": "Akekho osewungenisile. Usetha futhi unikeze umsebenzi lapha:",
  "plan.title": "Isifundo semizuzu engama-45",
  "plan.help": "Ikhasi elilodwa lezinhloso nezikhathi, elisekelwe kulo msebenzi.",
  "plan.print": "Phrinta uhlelo lwesifundo",
  "plan.aims": "Ekugcineni, abafundi bayakwazi",
  "plan.aim.rules": "ukudlala ngemithetho, nokuyichazela umlingani;",
  "plan.aim.ahead": "ukucabanga isinyathelo esisodwa phambili, nokunikeza isizathu saso;",
  "plan.aim.count": "ukubiza izimpambano ngezinhlamvu nezinombolo, nokubala izibhamu zebhodi ngokuhleleka.",
  "plan.needs": "Udinga",
  "plan.needs.text":
    "Ifoni noma ikhompyutha yomfundi noma yababili, umsebenzi uvulwe kanye ngaphambili. Kwababili ngababili, ibhodi eliphrintiwe nezivalo ezingama-24 zemibala emibili.",
  "plan.minutes": "Imizuzu",
  "plan.stage": "Okwenzekayo",
  "plan.open":
    "Buza ukuthi ubani owaziyo umdlalo, bawubiza ngani, futhi bafundiswa ubani. Umfundi akadwebe ibhodi. Limake u-a kuya ku-g ngokuvundla, no-1 kuya ku-7 ukwenyuka.",
  "plan.show":
    "Dlala izinyathelo zokuqala nekilasi, lona libize izimpambano. Bonisa isibhamu, ukudubula nokuvimba.",
  "plan.work":
    "Abafundi bavula umsebenzi balandele uhlu. Buza ababhajiwe: olunye uhlangothi luzokwenzani? Abaqedile basiza abanye.",
  "plan.play":
    "Badlala ngababili emabhodini ephepha. Ngaphambi kwesinyathelo ngasinye, umdlali ubiza impambano anikeze isizathu. Uma isikhathi siphela, umhlambi omkhulu uyanqoba.",
  "plan.close":
    "Buza ukuthi ibhodi linezibhamu ezingaki, nokuthi babale kanjani (20; eleSesotho lino-18). Qoqa amakhodi. Okusele kungumsebenzi wasekhaya.",
};
