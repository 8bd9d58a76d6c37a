package ui

// What ? says of each page of the start screen.
const (
	welcomeHelp = "The figures stay on your table; s7tui keeps the books, knows the rules and says what to do with the figures.\n\n" +
		"New here? Learn to play takes you through one turn in five minutes. New battle begins a game, and your saved games are listed to resume."
	scenarioHelp = "A scenario is the two armies, the table and how to win. Pick one; its briefing says how to set it out. " +
		"Armies that you import or build are listed here too."
	ruleSetHelp  = "A rule set decides the phases, dice and tables. The armies are converted to whichever you pick."
	settingsHelp = "Start begins the battle as it is set here. The other rows change who rolls the dice, who plays, and the " +
		"rule set's options; each is explained under the list as you come to it."
	draftHelp = "Pick what to begin from: nothing, a scenario, or a file. The editor then opens, and nothing is changed until you save."
)

const lineHelp = "Type the rest of the line, or pick each word from the list. The preview says what it would do; " +
	"nothing happens until enter, and esc drops the line."

var paneHelp = [paneCount]string{
	onTree:      "You are in the order of battle: each side's commands and units, with strength and formation. Move or type a number to see a unit's card.",
	onCard:      "You are on the card: all that this seat knows of the selected unit or command. Ctrl+r looks up its type, grade, formation and state.",
	onChecklist: "You are in the checklist: the phases of this turn, and what is owed in the present one. Space does the first thing on it.",
	onLog:       "You are in the log: every entry so far. Enter shows the dice and modifiers of the one chosen.",
}

var (
	editorHelp = explanation{title: "The army editor", ownKeys: questionMark, words: "The list has both sides, their commands and their units. Move to a row and change it with " +
		"the keys at the foot of the screen. Nothing is written until you save.",
		keys: []hint{{"↑↓", "choose a row"}, {"?", "list every key, and what it does"}}}
	curtainHelp = explanation{title: "The curtain", words: "The next screen shows what only one seat may know. Nothing of it is drawn until its player is ready.",
		keys: []hint{{"enter", "show it"}, {"esc", "go to the table seat, which shows only what both sides know"}}}
	phonesHelp = explanation{title: "Phones", words: "Each side and command has its own link to a page of its cards, which follows the game. The phone must " +
		"be on the same network as this computer; the internet is not needed.",
		keys: []hint{{"←→", "another side or command"}, {"r", "revoke this side's links, if the wrong person has one"}, {"x", "switch the pages off"}, {"esc", "go back, leaving them on"}}}
	cardsHelp = explanation{title: "Cards", words: "These are one command's cards, to turn towards its player. Nothing can be changed from here.",
		keys: []hint{{"←→", "another command"}, {"↑↓", "scroll"}, {"esc", "go back"}}}
)
