export const rest = {
  "about.where":
    "Umlabalaba ngumdlalo waseningizimu ye-Afrika. Ungomunye weMidlalo Yomdabu eyisishiyagalolunye yaseNingizimu Afrika. ILesotho inebhodi layo.",
  "about.origin":
    "Abantu abavumelani ngokuthi lo mdlalo waqala kuphi. Iminyaka evame ukushiwo ayinabufakazi.",
  "about.botswana": "EBotswana, igama elithi morabaraba lisho omunye umdlalo, uhlobo lwe-mancala.",
  "about.rules": "Imithetho iyehluka",
  "about.rules.one-shot":
    "Inkomo ngayinye idubula kanye kuphela. Lo mthetho siwuthole kuphela ephepheni lomenzi wamabhodi oyedwa waseNingizimu Afrika.",
  "about.rules.tournament":
    "Le mithetho isuselwe ku-Generally Accepted Rules ye-Mind Sports South Africa. Ayikho inhlangano egunyaze lolu hlelo.",
  "about.rules.sesotho":
    "Ibhodi laseLesotho linendawo emaphakathi. Izindlela zokuqeda umdlalo ziyehluka ngezindawo, futhi azifakiwe lapha.",
  "about.sources": "Imithombo",
  "about.more": "Okunye ongakwazi",
  "about.solved":
    "UGévay noDanner baxazulula ngekhompyutha umdlalo ocishe ufane nowemithetho yomqhudelwano. Kuwo, umdlali wokuqala unqoba ngamathuba angu-49, eqala ekhoneni lesikwele esiphakathi nendawo. Siyixazululile imithetho yoMqhudelwano njengoba injalo lapha, kanye nokwenqatshelwa kokubuyela emuva nokulingana ngemva kweminyakazo eyishumi nengamashumi amahlanu. Uma kudlalwa ngaphandle kwephutha, ezimnyama zinqoba ngokuqala kunoma yiliphi ikhona; esinye isiqalo siyalingana. Asazi sixazululo sezinye izinhlobo ezimbili zemithetho.",

  "class.title": "Imisebenzi yasekilasini",
  "class.print": "Phrinta",
  "class.print.help": "Uma kungaphrinteki lutho, vula umdlalo kuthebhu yawo esipheqululini.",
  "class.words":
    "Imigqa ihlangana ezimpambanweni. Izinkomo ezintathu zohlangothi olulodwa emgqeni owodwa zakha isibhamu.",
  "class.symmetry": "Isimethri",
  "class.mirrors": "Buka ibhodi lingenazo izinkomo. Linemigqa emingaki yesimethri?",
  "class.reflect":
    "Beka isibuko emgqeni osuka ku-d1 uya ku-d7. Maka lapho inkomo ngayinye ivela khona esibukweni.",
  "class.openings":
    "Izimpambano ezimbili ziyafana uma ukuphendukisa ibhodi noma ukulibuka esibukweni kuyisa enye kwenye. Zingaki izinhlobo zezimpambano?",
  "class.counting": "Ukubala izibhamu",
  "class.rows": "Zingaki izibhamu ezehlukene ezingakhiwa ebhodini?",
  "class.through": "Zingaki izibhamu ezidlula ku-a1? Zingaki ezidlula ku-d1?",
  "class.pairs":
    "Kubekwa inkomo eyodwa emnyama, bese kubekwa eyodwa ekhanyayo. Lokhu kungenzeka ngezindlela ezingaki?",
  "class.ahead": "Ukucabangela phambili",
  "class.block": "Yithuba lezikhanyayo. Kufanele ziyibeke kuphi inkomo ukuze zivimbe isibhamu?",
  "class.fork":
    "Yithuba lezimnyama. Zingayibeka kuphi inkomo ukuze zisongele ngezibhamu ezimbili kanyekanye?",
  "class.partner":
    "Dlalani ngababili. Ngaphambi kwethuba ngalinye, yisho ukuthi ucabanga ukuthi odlala naye uzokwenzani.",
  "class.answers": "Izimpendulo zikathisha. Songa le ngxenye uyifihle.",
};
