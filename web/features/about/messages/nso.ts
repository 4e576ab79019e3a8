export const rest = {
  "about.where":
    "Morabaraba ke papadi ya dinaga tša borwa bja Afrika. Ke ye nngwe ya Dipapadi tša Setšo tše senyane tša Afrika Borwa. Lesotho e na le boto ya yona.",
  "about.origin":
    "Batho ga ba kwane ka mo papadi e thomilego gona. Mengwaga ye e bolelwago gantši ga e na bohlatse.",
  "about.botswana": "Kua Botswana, leina morabaraba le ra papadi ye nngwe, ya mohuta wa mancala.",
  "about.rules": "Melao e a fapana",
  "about.rules.one-shot":
    "Kgomo ye nngwe le ye nngwe e ja gatee fela. Re hweditše molao wo fela letlakaleng la modiri o tee wa diboto wa Afrika Borwa.",
  "about.rules.tournament":
    "Melao ye e theilwe godimo ga Generally Accepted Rules tša Mind Sports South Africa. Ga go mokgatlo wo o amogetšego app ye semmušo.",
  "about.rules.sesotho":
    "Boto ya Lesotho e na le bogare. Ditsela tša go fetša papadi di fapana ka metse, gomme ga se tša tsenywa mo.",
  "about.sources": "Methopo",
  "about.more": "Tše dingwe tša go tsebja",
  "about.solved":
    "Gévay le Danner ba rarollotše ka khomphutha papadi ye e nyakilego go swana le ya melao ya Phadišano. Go yona moraloki wa mathomo o fenya ka megato ye 49, a thoma khutlong ya sekwere sa magareng. Re rarollotše melao ya Phadišano ka mo e lego ka gona mo, le kiletšo ya go boela morago le tekatekano ka morago ga megato ye lesome le ye masomehlano. Ge go ralokwa ntle le phošo, Ntsho o fenya ka go thoma khutlong efe goba efe; mathomo a mangwe ke tekatekano. Ga re tsebe tharollo ya mehuta ye mengwe ye mebedi ya melao.",

  "class.title": "Mešongwana ya ka phapošing",
  "class.print": "Gatiša",
  "class.print.help": "Ge go sa gatišwe selo, bula papadi thepeng ya yona ya praosara.",
  "class.words":
    "Methaladi e kopana mafelong. Dikgomo tše tharo tša lehlakore le tee mothalading o tee di dira molokoloko.",
  "class.symmetry": "Simetri",
  "class.mirrors": "Lebelela boto e se na dikgomo. E na le methaladi ye mekae ya simetri?",
  "class.reflect":
    "Bea seipone mothalading wa go tloga go d1 go ya go d7. Swaya mo kgomo ye nngwe le ye nngwe e bonalago gona seiponeng.",
  "class.openings":
    "Mafelo a mabedi a a swana ge go dikološa boto goba go e lebelela seiponeng go iša le lengwe go le lengwe. Go na le mehuta ye mekae ya mafelo?",
  "class.counting": "Go bala melokoloko",
  "class.rows": "Go ka dirwa melokoloko ye mekae ya go fapana botong?",
  "class.through": "Ke melokoloko ye mekae ye e fetago go a1? Ke ye mekae ye e fetago go d1?",
  "class.pairs": "Ntsho o bea kgomo e tee, ke moka Tshehla o bea e tee. Se se ka direga ka ditsela tše kae?",
  "class.ahead": "Go naganela pele",
  "class.block": "Ke sebaka sa Tshehla. O swanetše go bea kgomo kae go thiba molokoloko?",
  "class.fork": "Ke sebaka sa Ntsho. A ka bea kgomo kae go tšhošetša ka melokoloko ye mebedi ka nako e tee?",
  "class.partner":
    "Ralokang ka babedi. Pele ga mogato wo mongwe le wo mongwe, bolela seo o naganago gore molekane wa gago o tla se dira.",
  "class.answers": "Dikarabo tša morutiši. Mena karolo ye gore e se bonale.",
};
