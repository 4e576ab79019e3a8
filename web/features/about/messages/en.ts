export const rest = {
  "about.where":
    "Morabaraba is a game of southern Africa. It is one of South Africa's nine Indigenous Games. Lesotho has its own board.",
  "about.origin":
    "People disagree about where the game began. The dates that are often given are not proven.",
  "about.botswana": "In Botswana, the name morabaraba means a different game, a kind of mancala.",
  "about.rules": "The rules vary",
  "about.rules.one-shot":
    "Each cow shoots only once. We found this rule only on the sheet of one South African board maker.",
  "about.rules.tournament":
    "These rules are based on the Generally Accepted Rules of Mind Sports South Africa. No federation has endorsed this app.",
  "about.rules.sesotho":
    "Lesotho's board has a centre. Local ways to end the game vary, and are left out here.",
  "about.sources": "Sources",
  "about.more": "More to know",
  "about.solved":
    "Gévay and Danner solved a close relative of the tournament rules by computer. There the first player wins in 49 turns, starting on a corner of the middle square. We solved the Tournament rules exactly as they are here, with the ban on going back and the draws after ten and fifty moves. With perfect play dark wins, by starting on any corner; any other start is a draw. We know of no solution of the other two rule sets.",

  "class.title": "Classroom activities",
  "class.print": "Print",
  "class.print.help": "If nothing prints, open the game in a browser tab of its own.",
  "class.words": "Lines meet at junctions. Three cows of one side along one line make a row.",
  "class.symmetry": "Symmetry",
  "class.mirrors": "Look at the board without its cows. How many lines of symmetry does it have?",
  "class.reflect": "Put a mirror on the line from d1 to d7. Mark the mirror image of each cow.",
  "class.openings":
    "Two junctions are alike if turning or mirroring the board takes one to the other. How many kinds of junction are there?",
  "class.counting": "Counting rows",
  "class.rows": "How many different rows can be made on the board?",
  "class.through": "How many rows pass through a1? How many pass through d1?",
  "class.pairs": "Dark places one cow, then light places one. In how many ways can this happen?",
  "class.ahead": "Thinking ahead",
  "class.block": "It is light's turn. Where must light place a cow to stop a row?",
  "class.fork": "It is dark's turn. Where can dark place a cow to threaten two rows at once?",
  "class.partner": "Play a game in pairs. Before each turn, say what you think your partner will do next.",
  "class.answers": "Answers for the teacher. Fold this part away.",
} as const;

declare module "../../../i18n/catalogue.ts" {
  interface English extends Readonly<typeof rest> {}
}
