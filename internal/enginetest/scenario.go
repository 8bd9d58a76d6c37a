package enginetest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	setting   = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S+))`)
	edge      = regexp.MustCompile(` edge=(\w+)`)
	point     = regexp.MustCompile(`([-\d.]+)x([-\d.]+)`)
	rectangle = regexp.MustCompile(`^` + point.String() + `,` + point.String() + `$`)
	placing   = regexp.MustCompile(`(?m)^(at|area|line) *= *\[`)
)

// Units writes a scenario from lines such as `101 British men=600 command="Left / Guards"`: a number, a side and
// any keys of a unit. The sides come in the order first named, and a unit is called Foot, Horse or Guns unless it
// is given a name. Add Generals, or any other tables, after it.
//
// On a field, a line may give "at=60x20 facing=90". The first side has the south edge and the second the north, unless a
// side's first line gives one, as in "edge=west". A unit with no facing has its back to its edge.
func Units(lines ...string) string {
	var sides []string
	var scenario strings.Builder
	for _, line := range lines {
		if side := strings.Fields(line)[1]; !slices.Contains(sides, side) {
			sides = append(sides, side)
			fmt.Fprintf(&scenario, "[[side]]\nname = %q\n%s", side, keys(edge.FindString(line)))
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

// Field writes the size of the table.
func Field(width, depth float64) string {
	return fmt.Sprintf("[field]\nwidth = %g\ndepth = %g\n", width, depth)
}

// Terrain writes pieces from lines such as `hill area=40x30,80x50 level=2 name="The knoll"` or "wall line=0x20,40x20".
// An area of two points is the rectangle with those corners.
func Terrain(lines ...string) string {
	var scenario strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&scenario, "[[terrain]]\nkind = %q\n%s", strings.Fields(line)[0], keys(line))
	}
	return scenario.String()
}

// Objectives writes objectives from lines such as "name=Bridge at=60x40 points=15 holder=French".
func Objectives(lines ...string) string {
	var scenario strings.Builder
	for _, line := range lines {
		scenario.WriteString("[[objective]]\n" + keys(line))
	}
	return scenario.String()
}

func table(kind, name, line string) string {
	words := strings.Fields(line)
	if !strings.Contains(line, " name=") {
		line += " name=" + name
	}
	return fmt.Sprintf("[[%s]]\nid = %s\nside = %q\n%s", kind, words[0], words[1], keys(edge.ReplaceAllString(line, "")))
}

// keys writes each key=value of a line as TOML.
func keys(line string) string {
	var rows strings.Builder
	for _, match := range setting.FindAllStringSubmatch(line, -1) {
		key, value := match[1], match[2]+match[3]
		switch _, err := strconv.ParseFloat(match[3], 64); {
		case key == "at":
			value = point.ReplaceAllString(value, "[$1, $2]")
		case key == "area", key == "line":
			if key == "area" {
				value = rectangle.ReplaceAllString(value, "${1}x$2,${3}x$2,${3}x$4,${1}x$4")
			}
			value = "[" + point.ReplaceAllString(value, "[$1, $2]") + "]"
		case key == "name", err != nil && value != "true" && value != "false":
			value = strconv.Quote(value)
		}
		rows.WriteString(key + " = " + value + "\n")
	}
	return rows.String()
}
