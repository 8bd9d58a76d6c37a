package importer

import (
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// The troop types that names can suggest.
const (
	infantry       rulebook.TroopType = "infantry"
	skirmishers    rulebook.TroopType = "skirmishers"
	lightCavalry   rulebook.TroopType = "light-cavalry"
	heavyCavalry   rulebook.TroopType = "heavy-cavalry"
	footArtillery  rulebook.TroopType = "foot-artillery"
	horseArtillery rulebook.TroopType = "horse-artillery"
)

func set(words ...string) map[string]bool {
	s := map[string]bool{}
	for _, word := range words {
		s[word] = true
	}
	return s
}

// key is text without case, accents, spaces or punctuation.
func key(s string) string { return strings.Join(text.Words(s), "") }

// clue is a list of words that mean one thing. Each also stands for its plural.
type clue map[string]bool

func clueOf(list string) clue {
	c := clue{}
	for word := range strings.FieldsSeq(list) {
		c[word], c[word+"s"] = true, true
	}
	return c
}

// in returns the first of the words that is a clue, or "".
func (c clue) in(words []string) string {
	for _, word := range words {
		if c[word] {
			return word
		}
	}
	return ""
}

var (
	gunWords     = clueOf("artillery artillerie artilleria artilharia arty art battery batteries batterie bateria bty btry gun rha ra rocket")
	rideWords    = clueOf("horse cheval caballo reitende rha volante flying rocket")
	horseWords   = clueOf("cavalry cavalerie kavallerie caballeria cavalaria cav horse cheval caballo pferd squadron sqn escadron mounted")
	lightHorse   = clueOf("hussar hussard husar husaren husares lancer lancier uhlan ulan ulanen uhlanen cossack cosaque chevau chevaux chevauleger chevauxleger mameluke mamelouk ld yeomanry")
	heavyHorse   = clueOf("cuirassier kurassier kurrassier kuirassier kurassiere carabinier carabineer dragoon dragon dragoner dragone greys gendarme")
	lightWords   = clueOf("light lt leger legere leichte ligero ligera")
	heavyWords   = clueOf("heavy hvy grenadier life household guard")
	footWords    = clueOf("infantry infanterie inf foot ligne line pied dismounted")
	unhorsed     = clueOf("pied foot dismounted infantry")
	rifleWords   = clueOf("rifle riflemen jager jaeger schutzen")
	skirmishWord = clueOf("skirmisher skirmish voltigeur tirailleur cacador cacadore cazador cazadore sharpshooter")
	yesWords     = set("true", "yes", "y", "t", "x", "1", "hidden", "vrai", "oui", "ja", "wahr")
	noWords      = set("false", "no", "n", "f", "0", "", "faux", "non", "nein", "falsch")
)

// troopOf reads a troop type in some words, and returns the word that settled it, or "". Arm is what the unit's
// figures show it to be, if they do.
func troopOf(w []string, arm rulebook.Arm) (rulebook.TroopType, string) {
	gun, horse, light, heavy := gunWords.in(w), horseWords.in(w), lightHorse.in(w), heavyHorse.in(w)
	onFoot := arm == rulebook.Infantry || arm == "" && footWords.in(w) != "" && horse == "" && (light == "" && heavy == "" ||
		unhorsed.in(w) != "")
	switch {
	case arm == rulebook.Artillery || arm == "" && gun != "":
		if word := rideWords.in(w); word != "" {
			return horseArtillery, word
		}
		return footArtillery, gun
	case onFoot:
	case light != "":
		return lightCavalry, light
	case heavy != "" && lightWords.in(w) != "":
		return lightCavalry, lightWords.in(w) + " " + heavy
	case heavy != "":
		return heavyCavalry, heavy
	case (horse != "" || arm == rulebook.Cavalry) && heavyWords.in(w) != "" && lightWords.in(w) == "":
		return heavyCavalry, heavyWords.in(w)
	case horse != "" || arm == rulebook.Cavalry:
		return lightCavalry, horse
	}
	for _, c := range []clue{rifleWords, skirmishWord} {
		if word := c.in(w); word != "" {
			return skirmishers, word
		}
	}
	if word := lightWords.in(w); word != "" {
		return infantry, word
	}
	return infantry, footWords.in(w)
}

// gradeWords are other books' words for the grades.
var gradeWords = map[string]rulebook.Grade{
	"conscript": "conscript", "conscripts": "conscript", "raw": "conscript", "green": "conscript", "recruit": "conscript",
	"recruits": "conscript", "poor": "conscript", "untrained": "conscript", "militia": "militia", "landwehr": "militia",
	"levy": "militia", "regular": "regular", "regulars": "regular", "reg": "regular", "trained": "regular",
	"average": "regular", "veteran": "veteran", "veterans": "veteran", "vet": "veteran", "seasoned": "veteran",
	"experienced": "veteran", "crack": "elite", "elite": "elite", "guard": "elite", "guards": "elite",
}

// nations gives the adjective that rule sets know a country by.
var nations = map[string]string{
	"france": "French", "britain": "British", "greatbritain": "British", "uk": "British", "england": "British",
	"prussia": "Prussian", "austria": "Austrian", "russia": "Russian", "spain": "Spanish", "portugal": "Portuguese",
	"bavaria": "Bavarian", "saxony": "Saxon", "poland": "Polish", "sweden": "Swedish", "italy": "Italian",
}

var (
	armyWords = clueOf("the army armies force troop imperial")
	allyWords = clueOf("allied allies coalition anglo")
)

// namesArmy reports whether a heading is no more than an army's name, such as "The French army".
func namesArmy(heading string) (named bool) {
	for _, word := range text.Words(heading) {
		national := allyWords[word]
		for country, adjective := range nations {
			national = national || word == country || strings.EqualFold(word, adjective)
		}
		named = named || national
		if !national && !armyWords[word] {
			return false
		}
	}
	return named
}

var armWords = clueOf("the infantry cavalry artillery reserve guard advance light heavy divisional corps")

// namesArm reports whether a line with no figures is a heading such as "Reserve Artillery".
func namesArm(line string) bool {
	return !slices.ContainsFunc(text.Words(line), func(word string) bool { return !armWords[word] })
}

// ranks lists the words for commands, the largest first.
var ranks = []clue{
	clueOf("army armee"), clueOf("wing corps korps"), clueOf("division div"), clueOf("brigade bde brig brigada"),
}

// rankOf is a heading's place in ranks, from 1; 0 if it names no kind of command.
func rankOf(heading string) int {
	w := text.Words(heading)
	if namesArmy(heading) {
		return 1
	}
	for i := len(ranks) - 1; i >= 0; i-- {
		if ranks[i].in(w) != "" {
			return i + 1
		}
	}
	return 0
}

var (
	totalWords = clueOf("total subtotal totaux totale sum summe gesamt insgesamt altogether")
	dittoMarks = set(`"`, `""`, "”", "“", "„", "〃", "″", "''", "’’", ",,", "»", "do.", "ditto", "ditto.", "idem", "id.", `-"-`)
	slash      = pattern(`(\D)/|/(\D)`)
)

func isTotal(name string) bool { return totalWords.in(text.Words(name)) != "" }

func isDitto(s string) bool { return len(s) < 8 && dittoMarks[strings.ToLower(s)] }

// undit replaces ditto marks in a name with the words that stood there in the name above.
func undit(name, above string) string {
	own, theirs := strings.Fields(name), strings.Fields(above)
	for i, word := range own {
		switch {
		case !isDitto(word) || i >= len(theirs):
		case i == len(own)-1:
			own[i] = strings.Join(theirs[i:], " ")
		default:
			own[i] = theirs[i]
		}
	}
	for len(own) > 1 && isDitto(own[len(own)-1]) {
		own = own[:len(own)-1]
	}
	return strings.Join(own, " ")
}

// level makes a name safe as one level of a command's path.
func level(name string) string { return slash().ReplaceAllString(name, "$1-$2") }
