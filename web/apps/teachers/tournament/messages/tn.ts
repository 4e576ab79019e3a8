export const rest = {
  "desk.shelf": "Dikgaisano tsa gago",
  "desk.players": "Kwadisa batshameki",
  "desk.system": "Mokgwa",
  "desk.swiss": "Swiss",
  "desk.swiss.help":
    "Batshameki ba kopana le ba ba nang le maduo a a tshwanang, mme ga go ope yo o ntshiwang. Go tlwaelegile ditikologo di le tlhano.",
  "desk.swiss.bye": "Ga go moganetsi mo tikologong e, le leduo le le lengwe: {names}",
  "desk.all-play-all": "Botlhe le botlhe",
  "desk.all-play-all.help":
    "Mongwe le mongwe o kopana le botlhe gangwe. E siametse setlhopha se sennye, kgotsa kgweditharo yotlhe.",
  "desk.all-play-all.bye": "Ba ba ikhutsang mo tikologong e: {names}",
  "desk.rounds": "Ditikologo",
  "desk.rounds.help":
    "Diboto tsa tikologo nngwe le nngwe di tla bonala fa. O ka di gatisa, kgotsa wa di bontsha ka porojeketara.",
  "desk.paste": "Lenaane la baithuti, kgotsa yo o tlileng thari",
  "desk.paste.help":
    "Kgomaretsa go tswa mo tsebeng ya dipalo, kgotsa o kwale leina le le lengwe mo moleng mongwe le mongwe.",
  "desk.paste.columns": "Dikholomo tsa maina",
  "desk.paste.add": "Tsenya batshameki: {number}",
  "desk.paste.known":
    "Ba ba setseng ba kwadisitswe: {number}. Fa maina a tshwana, tsenya sefane kgotsa nomoro.",
  "desk.long-name":
    "“{name}…” le na le ditlhaka tse di fetang {most}. Le khutshwafatse, kgotsa o tlhophe dikholomo tse dingwe.",
  "desk.too-many":
    "Kgaisano e tsaya batshameki ba ba sa feteng {most}. Kgaoganya lenaane ka dikgaisano tse pedi.",
  "desk.name-taken": "Motshameki yo mongwe o bidiwa {name}.",
  "desk.count": "Ba ba tshamekang: {playing} mo go ba {all}",
  "desk.playing": "{name} o a tshameka",
  "desk.playing.help":
    "Tlosa letshwao mo motshameking yo o seyong kgotsa yo o ikgogelang morago. Maduo a gagwe a a sala, mme a ka boa.",
  "desk.play": "Tshamekang ditikologo",
  "desk.pair": "Rulaganya tikologo ya {number}",
  "desk.round": "Tikologo ya {number}",
  "desk.round.of": "Tikologo ya {number} mo go tse {all}",
  "desk.too-few": "Tikologo e tlhoka bobotlana batshameki ba le {least}.",
  "desk.results-missing": "Dipholo tse di sa ntseng di letilwe: {number}",
  "desk.finished": "Ditikologo tsotlhe di tshamekilwe.",
  "desk.result": "Pholo",
  "desk.result.help":
    "Tobetsa leina la mofenyi. Mo tekatekanong, go tlhokega kgotsa paakanyo, dirisa lenaane le le fa thoko. Ntsho e tshameka pele.",
  "desk.absent": "Ga a yo: {names}",
  "desk.take-back": "Dirolola tikologo",
  "desk.take-back.ask": "Tlosa dithulaganyo le dipholo tsa tikologo ya {number}?",
  "desk.print": "Gatisa",
  "desk.project": "Porojeketara",
  "desk.standings": "Maemo",
  "desk.standings.after": "Maemo, tikologo ya {number}",
  "desk.place": "Boemo",
  "desk.points": "Maduo",
  "desk.tie-break": "Baganetsi",
  "desk.tie-break.help":
    "Phenyo ke leduo le le 1, tekatekano ke ½. Fa maduo a lekana, go lebelelwa palogotlhe ya maduo a baganetsi, go tswa foo motshameko wa bone.",
  "desk.certificates": "Disetifikeiti",
  "desk.certificate": "Setifikeiti",
  "desk.certificate.place": "o bone boemo jwa {place} mo go ba {all} mo go",
  "desk.certificate.part": "o tsere karolo mo go",
  "desk.certificate.date": "Letlha",
  "desk.certificate.signed": "Tshaeno",
  "desk.must-repeat": "Ditikologo di feta baganetsi, ka jalo bangwe ba tla kopana gabedi.",
  "hall.title": "Mo disekerining",
  "hall.help":
    "Baithuti ba tsena ka khoutu e le nngwe mme ba romelwa kwa dibotong tsa bone. O bona diboto tsotlhe, mme dipholo di tsena ka botsone.",
  "hall.open": "Letla baithuti go tsena",
  "hall.close": "Emisa go dirisa disekerini",
  "hall.close.ask":
    "Dipholo tsa metshameko ya mo disekerining ga di kitla di tlhola di tsena, mme baithuti ba tla tlhoka khoutu e ntšha. Emisa?",
  "hall.strangers": "Baithuti ba ba tsene. Bolela gore mongwe le mongwe ke motshameki ofe.",
  "hall.add": "Tsenya e le motshameki yo mošwa",
  "hall.count": "Ba ba golaganeng: {number} mo go ba {all}",
};
