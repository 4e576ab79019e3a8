export const rest = {
  "about.where":
    "Morabaraba ke papadi ya dinaha tse ka borwa ho Afrika. Ke e nngwe ya Dipapadi tsa Setso tse robong tsa Afrika Borwa. Lesotho le na le letlapa la lona.",
  "about.origin":
    "Batho ha ba dumellane ka moo papadi e qadileng teng. Dilemo tse atisang ho bolelwa ha di a pakwa.",
  "about.botswana": "Botswana, lebitso morabaraba le bolela papadi e nngwe, ya mofuta wa mancala.",
  "about.rules": "Melao e a fapana",
  "about.rules.one-shot":
    "Kgomo ka nngwe e ja hang feela. Re fumane molao ona feela leqepheng la moetsi a le mong wa matlapa wa Afrika Borwa.",
  "about.rules.tournament":
    "Melao ena e theilwe hodima Generally Accepted Rules tsa Mind Sports South Africa. Ha ho mokgatlo o ananetseng app ena.",
  "about.rules.sesotho":
    "Letlapa la Lesotho le na le bohare. Ditsela tsa ho qeta papadi di fapana ka metse, mme ha di a kenngwa mona.",
  "about.sources": "Mehlodi",
  "about.more": "Tse ding tsa ho tseba",
  "about.solved":
    "Gévay le Danner ba rarollotse ka khomphutha papadi e batlang e tshwana le ya melao ya Tlhodisano. Ho yona sebapadi sa pele se hlola ka hara makgetlo a 49, se qala hukung ya sekwere se mahareng. Re rarollotse melao ya Tlhodisano jwalo ka ha e le mona, le thibelo ya ho kgutlela morao le tekano ka mora metsamao e leshome le e mashome a mahlano. Ha ho bapalwa ntle le phoso, Ntsho o hlola ka ho qala hukung efe kapa efe; qalo e nngwe ke tekano. Ha re tsebe tharollo ya mefuta e meng e mmedi ya melao.",

  "class.title": "Mesebetsi ya ka phaposing",
  "class.print": "Hatisa",
  "class.print.help": "Haeba ho sa hatiswe letho, bula papadi thepeng ya yona ya sebatli.",
  "class.words":
    "Mela e kopana dibakeng. Dikgomo tse tharo tsa lehlakore le le leng moleng o le mong di etsa molamu.",
  "class.symmetry": "Simetri",
  "class.mirrors": "Sheba letlapa le se na dikgomo. Le na le mela e mekae ya simetri?",
  "class.reflect":
    "Bea seipone moleng o tlohang d1 ho ya d7. Tshwaya moo kgomo ka nngwe e hlahang teng seiponeng.",
  "class.openings":
    "Dibaka tse pedi di a tshwana haeba ho potolosa letlapa kapa ho le sheba seiponeng ho isa se seng ho se seng. Ho na le mefuta e mekae ya dibaka?",
  "class.counting": "Ho bala melamu",
  "class.rows": "Ho ka etswa melamu e mekae e fapaneng letlapeng?",
  "class.through": "Ke melamu e mekae e fetang ho a1? Ke e mekae e fetang ho d1?",
  "class.pairs":
    "Ntsho o bea kgomo e le nngwe, ebe Tshehla o bea e le nngwe. Sena se ka etsahala ka ditsela tse kae?",
  "class.ahead": "Ho nahanela pele",
  "class.block": "Ke lekgetlo la Tshehla. O tlameha ho bea kgomo kae ho thiba molamu?",
  "class.fork": "Ke lekgetlo la Ntsho. A ka bea kgomo kae ho tshosa ka melamu e mmedi ka nako e le nngwe?",
  "class.partner":
    "Bapalang ka bobedi. Pele ho lekgetlo ka leng, bolela seo o nahanang hore molekane wa hao o tla se etsa.",
  "class.answers": "Dikarabo tsa titjhere. Mena karolo ena hore e se bonahale.",
};
