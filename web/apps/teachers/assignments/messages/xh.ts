export const rest = {
  "set.shelf": "Imisebenzi yakho",
  "set.choose": "Seta umsebenzi",
  "set.none": "Akukho",
  "set.puzzles": "Naziphi iiphazili: zingaphi",
  "set.pick": "Iiphazili ozikhethayo: {number}",
  "set.pick.most": "Ungakhetha iiphazili ezingadluli ku-{most}.",
  "set.play": "Umchasi ekudlalwa naye",
  "set.beat": "Umchasi omakoyiswe",
  "set.locked":
    "Abafundi sebewungenisile, ngoko isihloko nemisebenzi ayitshintshi. Cofa u-Entsha ukuseta omnye.",
  "set.hand-out": "Wunike abafundi",
  "set.steps":
    "Amanyathelo: {number}. Isifundo, iphazili nomdlalo ngamnye linyathelo elinye, kwaye amanqaku sisabelo esenziweyo. Ukuba utshintsha isihloko okanye imisebenzi, wunikeze kwakhona.",
  "set.empty": "Khetha ubuncinane isifundo, iphazili okanye umchasi omnye.",
  "set.back":
    "Ngelinki okanye ifayile, umfundi ngamnye ungenisa ikhowudi emfutshane. Qokelela iikhowudi apha:",
  "inbox.title": "Qokelela iikhowudi",
  "inbox.label": "Igama nekhowudi yalo kumgca ngamnye",
  "inbox.add": "Faka kwitheyibhile",
  "inbox.camera": "Skena",
  "inbox.photo": "Kwifoto",
  "inbox.help":
    "Ungancamathisela incoko yonke. Ikhowudi ihambelana kuphela negama eyenziwe ngalo. Amagama ahlala kwesi sixhobo.",
  "inbox.taken": "Kwitheyibhile: {names}",
  "inbox.mistyped": "Igama nekhowudi azihambelani. Jonga zombini.",
  "inbox.other-assignment": "Le khowudi yeyomnye umsebenzi, okanye yeyalo phambi kokuba utshintshwe.",
  "inbox.full": "Itheyibhile igcwele: ithatha abafundi abangu-{most}.",
  "inbox.no-code": "Akukho khowudi ye-QR ifunyenweyo ku-{name}. Thatha ifoto usondele.",
  "inbox.no-camera": "Ikhamera ayivulekanga. Yivumele kwibhrawuza, okanye usebenzise ifoto.",
  "inbox.table": "Ngubani owenze ntoni",
  "inbox.grade": "Amanqaku",
  "inbox.count": "Abangenisileyo: {number}",
  "inbox.empty": "Akukabikho ungenisileyo. Useta uze unikeze umsebenzi apha:",
  "plan.title": "Isifundo semizuzu engama-45",
  "plan.help": "Iphepha elinye leenjongo namaxesha, elisekelwe kulo msebenzi.",
  "plan.print": "Printa isicwangciso sesifundo",
  "plan.aims": "Ekugqibeleni, abafundi bayakwazi",
  "plan.aim.rules": "ukudlala ngemithetho, nokuyicacisela iqabane;",
  "plan.aim.ahead": "ukucinga inyathelo elinye phambili, nokunika isizathu salo;",
  "plan.aim.count": "ukubiza iziphambuka ngoonobumba namanani, nokubala izibhamu zebhodi ngocwangco.",
  "plan.needs": "Ufuna",
  "plan.needs.text":
    "Ifowuni okanye ikhompyutha yomfundi okanye yesibini, umsebenzi uvulwe kanye kwangaphambili. Kwisibini ngasinye, ibhodi eprintiweyo neziciko ezingama-24 ezimibala mibini.",
  "plan.minutes": "Imizuzu",
  "plan.stage": "Okwenzekayo",
  "plan.open":
    "Buza ukuba ngubani owaziyo umdlalo, bawubiza ntoni, kwaye bafundiswa ngubani. Umfundi makazobe ibhodi. Yiphawule u-a ukuya ku-g ngokunqamlezayo, no-1 ukuya ku-7 ukunyuka.",
  "plan.show":
    "Dlala amanyathelo okuqala neklasi, yona ibize iziphambuka. Bonisa isibhamu, ukudubula nokuvala.",
  "plan.work":
    "Abafundi bavula umsebenzi balandele uluhlu. Buza abaxingileyo: elinye icala liza kwenza ntoni? Abagqibileyo banceda abanye.",
  "plan.play":
    "Badlala ngababini kwiibhodi zephepha. Phambi kwenyathelo ngalinye, umdlali ubiza isiphambuka anike isizathu. Xa ixesha liphela, umhlambi omkhulu uyaphumelela.",
  "plan.close":
    "Buza ukuba ibhodi inezibhamu ezingaphi, nokuba babale njani (20; eyeSesotho ino-18). Qokelela iikhowudi. Okuseleyo ngumsebenzi wasekhaya.",
};
