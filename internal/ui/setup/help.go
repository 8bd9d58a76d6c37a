package setup

// What ? says of each page of the start screen.
const (
	welcomeHelp = "The figures stay on your table; s7tui keeps the books, knows the rules and says what to do with the figures.\n\n" +
		"New here? Learn to play takes you through one turn in five minutes. New battle begins a game, and your saved games are listed to resume."
	scenarioHelp = "A scenario is the two armies, the table and how to win. Pick one; its briefing says how to set it out. " +
		"Armies that you import or build are listed here too."
	ruleSetHelp  = "A rule set decides the phases, dice and tables. The armies are converted to whichever you pick."
	settingsHelp = "Start begins the battle as it is set here. The other rows change who rolls the dice, who plays, whether you " +
		"use figures or a map, and the rule set's options; each is explained under the list as you come to it."
	draftHelp = "Pick what to begin from: nothing, a scenario, or a file. The editor then opens, and nothing is changed until you save."
)
