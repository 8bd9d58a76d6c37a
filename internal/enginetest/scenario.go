package enginetest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var setting = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S+))`)

// Units writes a scenario from lines such as `101 British men=600 command="Left / Guards"`: a number, a side and
// any keys of a unit. The sides come in the order first named, and a unit is called Foot, Horse or Guns unless it
// is given a name. Add Generals, or any other tables, after it.
func Units(lines ...string) string {
	var sides []string
	var scenario strings.Builder
	for _, line := range lines {
		if side := strings.Fields(line)[1]; !slices.Contains(sides, side) {
			sides = append(sides, side)
			fmt.Fprintf(&scenario, "[[side]]\nname = %q\n", side)
		}
		name := "Foot"
		if strings.Contains(line, "cavalry") {
			name = "Horse"
		} else if strings.Contains(line, "artillery") || strings.Contains(line, "guns=") {
			name = "Guns"
		}
		scenario.WriteString(table("unit", name, line))
	}
	return scenario.String()
}

// Generals writes generals from lines such as "1 British name=Graham rating=good".
func Generals(lines ...string) string {
	var scenario strings.Builder
	for _, line := range lines {
		scenario.WriteString(table("general", "General", line))
	}
	return scenario.String()
}

func table(kind, name, line string) string {
	words := strings.Fields(line)
	rows := []string{"[[" + kind + "]]", "id = " + words[0], "side = " + strconv.Quote(words[1])}
	for _, match := range setting.FindAllStringSubmatch(line, -1) {
		key, value := match[1], match[2]+match[3]
		if key == "name" {
			name = value
			continue
		}
		if _, err := strconv.ParseFloat(match[3], 64); err != nil && value != "true" && value != "false" {
			value = strconv.Quote(value)
		}
		rows = append(rows, key+" = "+value)
	}
	return fmt.Sprintf("%s\nname = %q\n", strings.Join(rows, "\n"), name)
}
