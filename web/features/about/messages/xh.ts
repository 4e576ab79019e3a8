export const rest = {
  "about.where":
    "Umlabalaba ngumdlalo wamazantsi e-Afrika. Ungomnye weMidlalo yeMveli elithoba yaseMzantsi Afrika. ILesotho inebhodi yayo.",
  "about.origin": "Abantu abavumelani ngokuba lo mdlalo waqala phi. Iminyaka edla ngokuxelwa ayinabungqina.",
  "about.botswana": "EBotswana, igama elithi morabaraba libhekisa komnye umdlalo, uhlobo lwe-mancala.",
  "about.rules": "Imithetho iyahluka",
  "about.rules.one-shot":
    "Inkomo nganye idubula kube kanye kuphela. Lo mthetho siwufumene kuphela kwiphepha lomenzi weebhodi omnye waseMzantsi Afrika.",
  "about.rules.tournament":
    "Le mithetho isekelwe kwi-Generally Accepted Rules ye-Mind Sports South Africa. Akukho mbutho uyiqinisekisileyo le app.",
  "about.rules.sesotho":
    "Ibhodi yaseLesotho inombindi. Iindlela zokuphelisa umdlalo ziyahluka ngokweendawo, kwaye azifakwanga apha.",
  "about.sources": "Imithombo",
  "about.more": "Okunye onokukwazi",
  "about.solved":
    "UGévay noDanner basombulula ngekhompyutha umdlalo ophantse ufane nowemithetho yetumente. Kuwo, umdlali wokuqala uphumelela ngamathuba angama-49, eqala kwikona yesikwere esiphakathi. Siyisombulule imithetho yeTumente kanye njengoko injalo apha, kunye nokwalelwa kokubuyela umva nokulingana emva kweentshukumo ezilishumi nezingamashumi amahlanu. Xa kudlalwa ngaphandle kwempazamo, ezimnyama ziphumelela ngokuqala nakweyiphi ikona; esinye isiqalo siyalingana. Asazi sisombululo sezinye iindidi ezimbini zemithetho.",

  "class.title": "Imisebenzi yaseklasini",
  "class.print": "Printa",
  "class.print.help": "Ukuba akuprinteki nto, vula umdlalo kwithebhu yawo yebhrawuza.",
  "class.words": "Imigca idibana eziphambukeni. Iinkomo ezintathu zecala elinye kumgca omnye zenza isibhamu.",
  "class.symmetry": "Ulingano-macala",
  "class.mirrors": "Jonga ibhodi ingenazo iinkomo. Inemigca emingaphi yolingano-macala?",
  "class.reflect":
    "Beka isipili kumgca osuka ku-d1 ukuya ku-d7. Phawula apho inkomo nganye ibonakala khona esipilini.",
  "class.openings":
    "Iziphambuka ezibini ziyafana ukuba ukujikelezisa ibhodi okanye ukuyijonga esipilini kusa esinye kwesinye. Zingaphi iintlobo zeziphambuka?",
  "class.counting": "Ukubala izibhamu",
  "class.rows": "Zingaphi izibhamu ezahlukeneyo ezinokwenziwa ebhodini?",
  "class.through": "Zingaphi izibhamu ezidlula ku-a1? Zingaphi ezidlula ku-d1?",
  "class.pairs":
    "Kubekwa inkomo enye emnyama, kuze kubekwe enye ekhanyayo. Oku kungenzeka ngeendlela ezingaphi?",
  "class.ahead": "Ukucingela phambili",
  "class.block": "Lithuba lezikhanyayo. Kufuneka ziyibeke phi inkomo ukuze zithintele isibhamu?",
  "class.fork": "Lithuba lezimnyama. Zingayibeka phi inkomo ukuze zoyikise ngezibhamu ezibini ngaxeshanye?",
  "class.partner":
    "Dlalani ngababini. Phambi kwethuba ngalinye, xela into ocinga ukuba iqabane lakho liza kuyenza.",
  "class.answers": "Iimpendulo zikatitshala. Songa le ndawo uyifihle.",
};
