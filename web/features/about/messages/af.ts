export const rest = {
  "about.where":
    "Morabaraba is ’n spel van Suider-Afrika. Dit is een van Suid-Afrika se nege Inheemse Spele. Lesotho het sy eie bord.",
  "about.origin":
    "Mense verskil oor waar die spel begin het. Die datums wat dikwels genoem word, is nie bewys nie.",
  "about.botswana": "In Botswana is morabaraba die naam van ’n ander spel, ’n soort mankala.",
  "about.rules": "Die reëls verskil",
  "about.rules.one-shot":
    "Elke koei skiet net een keer. Ons het hierdie reël net op die reëlblad van een Suid-Afrikaanse bordmaker gevind.",
  "about.rules.tournament":
    "Hierdie reëls is gegrond op die Generally Accepted Rules van Mind Sports South Africa. Geen federasie het hierdie toep onderskryf nie.",
  "about.rules.sesotho":
    "Lesotho se bord het ’n middelpunt. Plaaslike maniere om die spel te eindig verskil, en is hier weggelaat.",
  "about.sources": "Bronne",
  "about.more": "Nog om te weet",
  "about.solved":
    "Gévay en Danner het ’n spel wat baie na aan die toernooireëls is, met ’n rekenaar opgelos. Daar wen die eerste speler in 49 beurte, deur op ’n hoek van die middelste vierkant te begin. Ons het die Toernooi-reëls opgelos presies soos hulle hier is, met die verbod op teruggaan en gelykop ná tien en vyftig skuiwe. Met perfekte spel wen Donker deur op enige hoek te begin; enige ander begin is gelykop. Ons weet van geen oplossing vir die ander twee stelle reëls nie.",

  "class.title": "Klasaktiwiteite",
  "class.print": "Druk",
  "class.print.help": "As niks druk nie, maak die spel in sy eie blaaieroortjie oop.",
  "class.words": "Lyne kom by kruispunte bymekaar. Drie koeie van een kant op een lyn maak ’n ry.",
  "class.symmetry": "Simmetrie",
  "class.mirrors": "Kyk na die bord sonder die koeie. Hoeveel simmetrielyne het dit?",
  "class.reflect": "Sit ’n spieël op die lyn van d1 na d7. Merk die spieëlbeeld van elke koei.",
  "class.openings":
    "Twee kruispunte is eenders as die een op die ander val wanneer jy die bord draai of spieël. Hoeveel soorte kruispunte is daar?",
  "class.counting": "Tel die rye",
  "class.rows": "Hoeveel verskillende rye kan op die bord gemaak word?",
  "class.through": "Hoeveel rye gaan deur a1? Hoeveel gaan deur d1?",
  "class.pairs": "Donker plaas een koei, en dan plaas Lig een. Op hoeveel maniere kan dit gebeur?",
  "class.ahead": "Dink vooruit",
  "class.block": "Dit is Lig se beurt. Waar moet Lig ’n koei plaas om ’n ry te keer?",
  "class.fork": "Dit is Donker se beurt. Waar kan Donker ’n koei plaas om met twee rye tegelyk te dreig?",
  "class.partner": "Speel twee-twee. Sê voor elke beurt wat jy dink jou maat volgende gaan doen.",
  "class.answers": "Antwoorde vir die onderwyser. Vou hierdie deel weg.",
};
