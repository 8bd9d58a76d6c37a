package quick

import (
	"fmt"
	"strings"

	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
)

// Nation is an army's character: its grades, its arms and its names.
type Nation string

// The nations.
const (
	French     Nation = "french"
	British    Nation = "british"
	Austrian   Nation = "austrian"
	Prussian   Nation = "prussian"
	Russian    Nation = "russian"
	Spanish    Nation = "spanish"
	Portuguese Nation = "portuguese"
)

// Nations lists them. The first is the enemy of all the rest.
var Nations = []Nation{French, British, Austrian, Prussian, Russian, Spanish, Portuguese}

// Title is the nation with its capital letter.
func (n Nation) Title() string { return strings.ToUpper(string(n[:1])) + string(n[1:]) }

const (
	conscript rulebook.Grade = "conscript"
	militia   rulebook.Grade = "militia"
	regular   rulebook.Grade = "regular"
	veteran   rulebook.Grade = "veteran"
	elite     rulebook.Grade = "elite"
)

// gradeWorth is what a man counts for when two armies are made even.
var gradeWorth = map[rulebook.Grade]float64{conscript: 0.7, militia: 0.85, regular: 1, veteran: 1.15, elite: 1.3}

// corps is a kind of regiment, and the grades that one may have.
type corps struct {
	name   string
	grades []rulebook.Grade
	weapon rulebook.Weapon
}

func of(name string, grades ...rulebook.Grade) corps { return corps{name: name, grades: grades} }

func rifled(name string, grades ...rulebook.Grade) corps { return corps{name, grades, "rifle"} }

// character is how a nation's army is made up. Whatever is listed twice is drawn twice as often.
type character struct {
	number                            func(int) string
	foot, skirmishers, light, heavies []corps
	guns                              int // to a battery
	calibres                          []roster.Calibre
	twoRanks                          bool
	ratings                           []roster.Rating
	generals                          string
}

func english(n int) string {
	if ending := n % 10; ending >= 1 && ending <= 3 && n/10 != 1 {
		return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[ending-1])
	}
	return fmt.Sprint(n, "th")
}

func french(n int) string {
	if n == 1 {
		return "1er"
	}
	return fmt.Sprint(n, "e")
}

var (
	able   = []roster.Rating{"poor", "average", "average", "average", "good", "good", "good", "excellent"}
	steady = []roster.Rating{"poor", "poor", "average", "average", "average", "average", "good", "good", "excellent"}
)

var characters = map[Nation]character{
	French: {
		number: french, guns: 6, calibres: []roster.Calibre{6, 8, 8, 12}, ratings: able,
		foot:        []corps{of("Ligne", regular, regular, veteran), of("Ligne", conscript, regular, regular), of("Ligne", regular, veteran), of("Léger", regular, veteran, elite)},
		skirmishers: []corps{of("Voltigeurs", regular, veteran)},
		light:       []corps{of("Hussards", regular, veteran), of("Chasseurs", regular)},
		heavies:     []corps{of("Dragons", regular, veteran), of("Cuirassiers", veteran, elite)},
		generals:    "Aubry Bessac Corbin Delmas Ferrand Garnier Hamelin Jourdain Lacroix Marchal Noiret Perrin Renaud Tissot",
	},
	British: {
		number: english, guns: 6, calibres: []roster.Calibre{6, 6, 9}, twoRanks: true, ratings: able,
		foot:        []corps{of("Foot", regular, regular, veteran), of("Foot", regular, veteran), of("Foot", regular), of("Highlanders", veteran, elite)},
		skirmishers: []corps{of("Light Infantry", regular, veteran), rifled("Rifles", veteran)},
		light:       []corps{of("Light Dragoons", regular), of("Hussars", regular, veteran)},
		heavies:     []corps{of("Dragoons", regular, veteran)},
		generals:    "Ashworth Bligh Colville Drummond Elphick Fenwick Gower Harcourt Inglis Lisle Maitland Napier Ormsby Ross",
	},
	Austrian: {
		number: english, guns: 6, calibres: []roster.Calibre{3, 6, 6, 12}, ratings: steady,
		foot:        []corps{of("Infantry", regular), of("Infantry", regular, regular, veteran), of("Infantry", regular), of("Landwehr", militia), of("Grenadiers", veteran, elite)},
		skirmishers: []corps{of("Grenzer", regular), rifled("Jäger", regular, veteran)},
		light:       []corps{of("Hussars", regular, veteran), of("Chevaulegers", regular, veteran)},
		heavies:     []corps{of("Cuirassiers", veteran), of("Dragoons", regular)},
		generals:    "Auer Brenner Czerny Dorn Eckhardt Falk Gruber Haller Kessler Lindner Mayr Pichler Reiter Stadler",
	},
	Prussian: {
		number: english, guns: 8, calibres: []roster.Calibre{6, 6, 12}, ratings: steady,
		foot:        []corps{of("Musketeers", regular, veteran), of("Musketeers", regular), of("Reserve", militia, regular), of("Landwehr", conscript, militia), of("Grenadiers", veteran, elite)},
		skirmishers: []corps{of("Fusiliers", regular, veteran), rifled("Jäger", regular, veteran)},
		light:       []corps{of("Hussars", regular, veteran), of("Uhlans", militia, regular)},
		heavies:     []corps{of("Cuirassiers", veteran), of("Dragoons", regular)},
		generals:    "Arnim Below Dohna Eckert Goltz Hagen Jagow Kleist Lossow Marwitz Oppen Rohr Schack Wedel",
	},
	Russian: {
		number: english, guns: 8, calibres: []roster.Calibre{6, 12}, ratings: steady,
		foot:        []corps{of("Musketeers", regular, veteran), of("Musketeers", regular), of("Musketeers", conscript, regular, regular), of("Grenadiers", veteran, elite)},
		skirmishers: []corps{of("Jägers", militia, regular, regular)},
		light:       []corps{of("Hussars", regular, veteran), of("Cossacks", militia)},
		heavies:     []corps{of("Cuirassiers", veteran), of("Dragoons", regular)},
		generals:    "Antonov Belov Danilov Fomin Gurov Ilyin Karpov Lanskoy Markov Nikitin Orlov Panin Repin Titov",
	},
	Spanish: {
		number: english, guns: 6, calibres: []roster.Calibre{4, 8, 8}, ratings: steady,
		foot:        []corps{of("Line", militia, regular), of("Line", regular), of("Provincials", militia), of("Volunteers", conscript, militia), of("Grenadiers", regular, veteran)},
		skirmishers: []corps{of("Cazadores", militia, regular)},
		light:       []corps{of("Hussars", militia, regular)},
		heavies:     []corps{of("Dragoons", militia, regular)},
		generals:    "Aranda Bravo Cuevas Durán Escobar Fuentes Girón Herrera Lara Mendoza Navarro Osorio Prieto Salcedo",
	},
	Portuguese: {
		number: english, guns: 6, calibres: []roster.Calibre{6, 6, 9}, twoRanks: true, ratings: steady,
		foot:        []corps{of("Line", regular), of("Line", regular, veteran), of("Line", militia, regular), of("Militia", militia)},
		skirmishers: []corps{of("Caçadores", regular, veteran), rifled("Atiradores", veteran)},
		light:       []corps{of("Cavalry", militia, regular)},
		heavies:     []corps{of("Dragoons", militia, regular)},
		generals:    "Almeida Barros Coelho Faria Gomes Leite Macedo Nunes Pinto Queirós Rego Sousa Teles Vaz",
	},
}

var placeNames = strings.Fields("Altdorf Belmonte Corvera Dornach Eschau Fontelle Granja Hohenau Lindau Montoro Neudorf Olmeda " +
	"Pradell Rosenau Salinas Tarvel Valdeza Weidach")
