export const rest = {
  "set.shelf": "Jou opdragte",
  "set.choose": "Stel die werk",
  "set.none": "Geen",
  "set.puzzles": "Enige raaisels: hoeveel",
  "set.pick": "Raaisels wat jy kies: {number}",
  "set.pick.most": "Jy kan hoogstens {most} raaisels kies.",
  "set.play": "Teenstander om teen te speel",
  "set.beat": "Teenstander om te klop",
  "set.locked":
    "Leerders het dit ingelewer, so die titel en take bly soos hulle is. Druk Nuut om ander werk te stel.",
  "set.hand-out": "Deel dit uit",
  "set.steps":
    "Stappe: {number}. Elke les, raaisel en spel is een, en die punt is die deel wat klaar is. As jy die titel of die take verander, deel dit weer uit.",
  "set.empty": "Kies minstens een les, raaisel of teenstander.",
  "set.back": "Met die skakel of die lêer lewer elke leerder ’n kort kode in. Versamel die kodes hier:",
  "inbox.title": "Versamel die kodes",
  "inbox.label": "’n Naam en sy kode op elke reël",
  "inbox.add": "Voeg by die tabel",
  "inbox.camera": "Skandeer",
  "inbox.photo": "Van ’n foto",
  "inbox.help":
    "Jy kan ’n hele klets plak. ’n Kode pas net by die naam waarmee dit gemaak is. Name bly op hierdie toestel.",
  "inbox.taken": "In die tabel: {names}",
  "inbox.mistyped": "Die naam en die kode pas nie bymekaar nie. Gaan albei na.",
  "inbox.other-assignment":
    "Hierdie kode is vir ’n ander opdrag, of vir hierdie een voordat dit verander is.",
  "inbox.full": "Die tabel is vol: dit hou {most} leerders.",
  "inbox.no-code": "Geen QR-kode is in {name} gevind nie. Neem die foto van nader.",
  "inbox.no-camera": "Die kamera kon nie oopmaak nie. Laat dit in die blaaier toe, of gebruik ’n foto.",
  "inbox.table": "Wie het wat gedoen",
  "inbox.grade": "Punt",
  "inbox.count": "Ingelewer: {number}",
  "inbox.empty": "Niemand het dit nog ingelewer nie. Jy stel die werk en deel dit hier uit:",
  "plan.title": "’n Les van 45 minute",
  "plan.help": "Een bladsy met doelwitte en tye, rondom hierdie opdrag gebou.",
  "plan.print": "Druk die lesplan",
  "plan.aims": "Teen die einde kan leerders",
  "plan.aim.rules": "’n spel volgens die reëls speel, en dit aan ’n maat verduidelik;",
  "plan.aim.ahead": "een beurt vooruit dink, en ’n rede vir ’n skuif gee;",
  "plan.aim.count": "kruispunte by hul koördinate noem, en die bord se rye ordelik tel.",
  "plan.needs": "Jy benodig",
  "plan.needs.text":
    "’n Foon of rekenaar vir elke leerder of paar, met die opdrag vooraf een keer oopgemaak. Vir elke paar ’n gedrukte bord en 24 botteldoppies in twee kleure.",
  "plan.minutes": "Minute",
  "plan.stage": "Wat gebeur",
  "plan.open":
    "Vra wie die spel ken, wat hulle dit noem, en wie hulle geleer het. Laat ’n leerder die bord teken. Merk dit a tot g dwars en 1 tot 7 opwaarts.",
  "plan.show":
    "Speel die eerste beurte teen die klas, wat kruispunte uitroep. Wys ’n ry, ’n skoot en ’n blok.",
  "plan.work":
    "Leerders maak die opdrag oop en werk die lys af. Vra dié wat vashaak: wat gaan die ander kant volgende doen? Wie klaar is, help ’n buurmaat.",
  "plan.play":
    "Pare speel op papierborde. Voor elke beurt noem die speler die kruispunt en sê hoekom. As die tyd opraak, wen die groter trop.",
  "plan.close":
    "Vra hoeveel rye die bord het, en hoe hulle getel het (20; die Sesotho-bord het 18). Versamel die kodes. Wat van die opdrag oorbly, is huiswerk.",
};
