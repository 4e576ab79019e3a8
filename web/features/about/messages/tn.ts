export const rest = {
  "about.where":
    "Mhele ke motshameko wa dinaga tsa borwa jwa Aforika. Ke mongwe wa Metshameko ya Setso e le robongwe ya Aforika Borwa. Lesotho e na le boto ya yone.",
  "about.origin":
    "Batho ga ba dumalane gore motshameko o simologile kae. Dingwaga tse di umakiwang gantsi ga di na bosupi.",
  "about.botswana": "Mo Botswana, leina morabaraba le raya motshameko o sele, wa mofuta wa mancala.",
  "about.rules": "Melao e a farologana",
  "about.rules.one-shot":
    "Kgomo nngwe le nngwe e ja gangwe fela. Re bone molao o fela mo pampiring ya modiri a le mongwe wa diboto wa Aforika Borwa.",
  "about.rules.tournament":
    "Melao e e theilwe mo go Generally Accepted Rules tsa Mind Sports South Africa. Ga go mokgatlho ope o o rebotseng app e.",
  "about.rules.sesotho":
    "Boto ya Lesotho e na le bogare. Ditsela tsa go fetsa motshameko di farologana ka metse, mme ga di a tsenngwa fano.",
  "about.sources": "Metswedi",
  "about.more": "Tse dingwe tsa go itse",
  "about.solved":
    "Gévay le Danner ba rarabolotse ka khomputara motshameko o o batlang o tshwana le wa melao ya Kgaisano. Mo go one motshameki wa ntlha o fenya ka dikgato di le 49, a simolola mo sekhutlong sa sekwere se se fa gare. Re rarabolotse melao ya Kgaisano fela jaaka e ntse fano, le kiletso ya go boela morago le tekatekano morago ga dikgato di le lesome le di le masome a matlhano. Fa go tshamekwa kwa ntle ga phoso, Ntsho o fenya ka go simolola mo sekhutlong sengwe le sengwe; tshimologo e nngwe ke tekatekano. Ga re itse tharabololo ya mefuta e mengwe e mebedi ya melao.",

  "class.title": "Ditirwana tsa mo phaposing",
  "class.print": "Gatisa",
  "class.print.help": "Fa go sa gatisiwe sepe, bula motshameko mo thebeng ya one ya sebatli.",
  "class.words":
    "Methalo e kopana mo mafelong. Dikgomo tse tharo tsa letlhakore le le lengwe mo mothalong o le mongwe di dira mola.",
  "class.symmetry": "Simeteri",
  "class.mirrors": "Leba boto e se na dikgomo. E na le methalo e le mekae ya simeteri?",
  "class.reflect":
    "Baya seipone mo mothalong o o tswang go d1 go ya go d7. Tshwaya fa kgomo nngwe le nngwe e bonalang teng mo seiponeng.",
  "class.openings":
    "Mafelo a mabedi a a tshwana fa go dikolosa boto kgotsa go e leba mo seiponeng go isa le lengwe kwa go le lengwe. Go na le mefuta e le mekae ya mafelo?",
  "class.counting": "Go bala mela",
  "class.rows": "Go ka dirwa mela e le mekae e e farologaneng mo botong?",
  "class.through": "Ke mela e le mekae e e fetang mo go a1? Ke e mekae e e fetang mo go d1?",
  "class.pairs":
    "Ntsho o baya kgomo e le nngwe, Tshetlha a bo a baya e le nngwe. Se se ka direga ka ditsela di le kae?",
  "class.ahead": "Go akanyetsa kwa pele",
  "class.block": "Ke sebaka sa ga Tshetlha. O tshwanetse go baya kgomo kae go thiba mola?",
  "class.fork":
    "Ke sebaka sa ga Ntsho. A ka baya kgomo kae go tshosetsa ka mela e mebedi ka nako e le nngwe?",
  "class.partner":
    "Tshamekang ka bobedi. Pele ga kgato nngwe le nngwe, bua se o akanyang gore molekane wa gago o tla se dira.",
  "class.answers": "Dikarabo tsa morutabana. Mena karolo e gore e se ka ya bonala.",
};
