export const first = {
  "learn.title": "Learn",
  "learn.offer": "New here? Learn to play",
  "puzzle.daily": "Puzzle of the day",

  "puzzle.today": "Daily puzzle",
  "puzzle.today.solved": "Puzzle solved",
} as const;

export const rest = {
  "learn.again": "Start again",
  "learn.look": "Look at {at}.",
  "learn.go-on": "Good. Keep going.",
  "learn.well-done": "Well done!",
  "learn.try-again": "Try another way.",
  "learn.done": "done",
  "learn.count": "Done: {done} of {all}",
  "learn.score": "Your score: {score} of 100",
  "learn.score.help": "Lessons, puzzles and games against the computer give points.",
  "learn.clear": "Clear progress",
  "learn.clear.ask": "Forget all lessons, puzzles and points, so that the next learner can start?",

  "goal.place": "Place a cow.",
  "goal.move": "Move a cow.",
  "goal.shoot.now": "Make a row and shoot.",
  "goal.shoot.later": "Shoot in {turns} turns, before the enemy does.",
  "goal.win.now": "Win with this turn.",
  "goal.win.later": "Win in {turns} turns.",
  "goal.hold.now": "Stop the enemy from shooting.",
  "goal.hold.later": "Lose no cow for {turns} turns.",
  "goal.proved.win": "Find a turn that wins.",
  "goal.proved.draw": "Find a turn that holds the draw.",

  "miss.other-cow": "The row is right, but shoot another cow.",
  "miss.take-shot": "The row is right, but take the shot.",
  "miss.shot": "Then the enemy makes a row on {to} and shoots.",
  "miss.blocked": "Then the enemy blocks on {to}.",
  "miss.goes-on": "That does not win. The enemy can still go to {to}.",
  "miss.slow": "Then the enemy goes to {to}, and you run out of turns.",
  "miss.doomed": "Then the enemy goes to {to}, and you cannot save your cows.",
  "miss.proved.win": "Against perfect play, that turn does not win.",
  "miss.proved.draw": "Against perfect play, that turn loses.",

  "chapter.basics": "How to play",
  "chapter.other-rules": "Other rules",
  "chapter.tactics": "Play better",
  "chapter.perfect-play": "Perfect play",

  "lesson.ready": "Now you know how to play. Try a game!",
  "lesson.place": "Place a cow",
  "lesson.place.text": "You play dark. You have twelve cows. Place one on any junction, where lines meet.",
  "lesson.place.then": "The two sides take turns until all their cows are placed.",
  "lesson.row": "Make a row",
  "lesson.row.text": "Three of your cows on one line make a row. A new row lets you shoot an enemy cow.",
  "lesson.row.then": "A cow that is shot leaves the game.",
  "lesson.row.corner": "The slanting lines make rows too. Can you find the row?",
  "lesson.block": "Block",
  "lesson.block.text": "The enemy has two cows on one line. Place your cow in the gap.",
  "lesson.safe": "Safe cows",
  "lesson.safe.text": "Cows in a row are safe. Shoot a cow that is not in a row.",
  "lesson.slide": "Slide",
  "lesson.slide.text":
    "When all cows are placed, they slide one step along a line. Choose your cow, then where it goes.",
  "lesson.one-shot": "One shot",
  "lesson.one-shot.text": "In One shot rules, each cow shoots only once. See what happens to your cow.",
  "lesson.one-shot.spent": "The cow that lies down has already shot. It is spent. Use another cow.",
  "lesson.win": "Win",
  "lesson.win.text": "You win when the enemy has only two cows left.",
  "lesson.blockade": "Blockade",
  "lesson.blockade.text": "You also win when the enemy cannot move. Close the last gap.",
  "lesson.ten-moves": "Ten moves",
  "lesson.ten-moves.text": "When a side is down to three cows, the game is a draw after ten more moves.",
  "lesson.flying": "Flying",
  "lesson.flying.text": "In Tournament and Sesotho rules, your last three cows fly to any empty junction.",
  "lesson.move-back": "No going back",
  "lesson.move-back.text": "A cow may slide out of one row and make another.",
  "lesson.move-back.ban":
    "In Tournament and Sesotho rules, it may not go straight back to make a row. Use another cow.",
  "lesson.centre": "The centre",
  "lesson.centre.text": "The Sesotho board has a centre. Two rows cross there.",
  "lesson.centre.corner": "On this board the slanting lines are short. They do not make rows.",
  "lesson.double-threat": "Double threat",
  "lesson.double-threat.text": "Start two rows with one cow. The enemy can block only one.",
  "lesson.double-threat.find": "Find the junction where two of your lines meet.",
  "lesson.reopen": "Open and close",
  "lesson.reopen.text": "Slide a cow out of your row, then back. Leave a gap that the enemy cannot reach.",
  "lesson.squeeze": "Forced to move",
  "lesson.squeeze.text": "The enemy has only one cow that can move. Get ready for the gap it will leave.",

  "puzzle.title": "Puzzle: {grade}",
  "puzzle.plain": "Puzzle",
  "puzzle.you.dark": "You play dark.",
  "puzzle.you.light": "You play light.",
  "puzzle.solution": "Solution",
  "puzzle.shown": "That is the solution.",
  "puzzle.by-grade": "By difficulty",
  "puzzle.by-idea": "By idea",
  "puzzle.ideas": "Ideas: {ideas}.",
  "puzzle.bad-link":
    "This link to a puzzle was cut or changed. Ask for it again, or choose a puzzle from the menu.",

  "grade.1": "Easy",
  "grade.2": "Medium",
  "grade.3": "Hard",
  "grade.4": "Very hard",

  "idea.defence": "Defence",
  "idea.spent": "Spent cows",
  "idea.last-cows": "The last cows",

  "lesson.fresh": "Fresh cows",
  "lesson.fresh.save":
    "Only a fresh cow can shoot. Move a spent cow first, and save the fresh one to close the row.",
  "lesson.fresh.shoot": "Spent cows cannot shoot. Make a row, and shoot the enemy's fresh cow.",
  "lesson.opening": "The first cow",
  "lesson.opening.first":
    "In Tournament rules, dark can win from the start. Begin on a corner, where three lines meet.",
  "lesson.opening.answer":
    "Now you play second, and the enemy did not take a corner. Take a corner of the middle square.",
  "lesson.three": "Three against three",
  "lesson.three.attack": "Both sides fly, and the first shot wins. Threaten two rows at once.",
  "lesson.three.block": "Block the enemy's row, and start your own with the same turn.",
  "lesson.four": "Three against four",
  "lesson.four.hold":
    "Three flying cows can often hold four. Block, but not with the cow that already stops a row.",
  "lesson.four.break":
    "A flying cow can block only one gap. Open your row so that the cow can go back, or make another.",
} as const;

declare module "../../../i18n/catalogue.ts" {
  interface English extends Readonly<typeof first & typeof rest> {}
}
