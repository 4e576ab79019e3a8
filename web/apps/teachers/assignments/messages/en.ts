export const rest = {
  "set.shelf": "Your assignments",
  "set.choose": "Set the work",
  "set.none": "None",
  "set.puzzles": "Any puzzles: how many",
  "set.pick": "Puzzles that you pick: {number}",
  "set.pick.most": "You can pick at most {most} puzzles.",
  "set.play": "Opponent to play",
  "set.beat": "Opponent to beat",
  "set.locked":
    "Pupils have handed this in, so its title and tasks stay as they are. Press New to set other work.",
  "set.hand-out": "Hand it out",
  "set.steps":
    "Steps: {number}. Each lesson, puzzle and game is one, and the grade is the share that is done. If you change the title or the tasks, hand it out again.",
  "set.empty": "Choose at least one lesson, puzzle or opponent.",
  "set.back": "With the link or the file, each pupil hands in a short code. Collect the codes here:",
  "inbox.title": "Collect the codes",
  "inbox.label": "A name and its code on each line",
  "inbox.add": "Add to the table",
  "inbox.camera": "Scan",
  "inbox.photo": "From a photo",
  "inbox.help":
    "You can paste a whole chat. A code fits only the name that it was made with. Names stay on this device.",
  "inbox.taken": "In the table: {names}",
  "inbox.mistyped": "The name and the code do not fit together. Check both.",
  "inbox.other-assignment": "This code is for another assignment, or for this one before it was changed.",
  "inbox.full": "The table is full: it holds {most} pupils.",
  "inbox.no-code": "No QR code was found in {name}. Take the photo from closer.",
  "inbox.no-camera": "The camera could not be opened. Allow it in the browser, or use a photo.",
  "inbox.table": "Who has done what",
  "inbox.grade": "Grade",
  "inbox.count": "Handed in: {number}",
  "inbox.empty": "Nobody has handed this in yet. You set the work and hand it out here:",
  "plan.title": "A lesson of 45 minutes",
  "plan.help": "One page with aims and timings, built round this assignment.",
  "plan.print": "Print the lesson plan",
  "plan.aims": "By the end, pupils can",
  "plan.aim.rules": "play a game by the rules, and explain them to a partner;",
  "plan.aim.ahead": "think one turn ahead, and give a reason for a move;",
  "plan.aim.count": "name junctions by their coordinates, and count the board's rows in an orderly way.",
  "plan.needs": "You need",
  "plan.needs.text":
    "A phone or computer for each pupil or pair, with the assignment opened once beforehand. For each pair, a printed board and 24 bottle tops in two colours.",
  "plan.minutes": "Minutes",
  "plan.stage": "What happens",
  "plan.open":
    "Ask who knows the game, what they call it, and who taught them. Let a pupil draw the board. Label it a to g across and 1 to 7 upwards.",
  "plan.show":
    "Play the first turns against the class, who call out junctions. Show a row, a shot and a block.",
  "plan.work":
    "Pupils open the assignment and work down its list. Ask those who are stuck: what will the other side do next? Those who finish help a neighbour.",
  "plan.play":
    "Pairs play on paper boards. Before each turn, the player names the junction and says why. If time runs out, the larger herd wins.",
  "plan.close":
    "Ask how many rows the board has, and how they counted (20; the Sesotho board has 18). Collect the codes. What is left of the assignment is homework.",
} as const;

declare module "../../../../i18n/catalogue.ts" {
  interface English extends Readonly<typeof rest> {}
}
