package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"s7tui/internal/text"
)

// csvSignature is the heading, after the byte order mark by which Excel knows UTF-8.
const csvSignature = "\ufeffside,command,id,name,type,full,losses,strength,prisoners,men,men_lost,state\r\n"

func (a *AfterAction) writeCSV(w io.Writer) error {
	if _, err := io.WriteString(w, csvSignature); err != nil {
		return err
	}
	var rows [][]string
	for _, army := range a.Armies {
		for _, u := range army.Units {
			row := []string{asText(string(army.Side)), asText(u.Command), strconv.Itoa(int(u.ID)), asText(u.Name), asText(string(u.Type))}
			for _, n := range []int{u.Full, u.Lost, u.Full - u.Lost, u.Prisoners, u.Men, u.MenLost} {
				figure := ""
				if army.Known {
					figure = strconv.Itoa(n)
				}
				row = append(row, figure)
			}
			rows = append(rows, append(row, asText(u.State)))
		}
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

const monthNames = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`

var (
	formula = regexp.MustCompile(`^[\s\pZ=+\-@#'＝＋－＠]|^(?i:true|false)$`)
	// Digits, and no words but those that can be part of a number, a date or a time.
	figure = regexp.MustCompile(`^(?i:\PL|[aepdt]|[ap]m|` + monthNames + `)*$`)
	// Where the list separator is a semicolon, a spreadsheet begins a new cell after one, quoted or not.
	laterFormula = regexp.MustCompile(`;([\s"]*[=+\-@])`)
)

// asText puts an apostrophe before anything that a spreadsheet would run, or turn into a number or a date.
func asText(s string) string {
	s = laterFormula.ReplaceAllString(text.Clean(s), ";'$1")
	if formula.MatchString(s) || strings.ContainsAny(s, "0123456789") && figure.MatchString(s) {
		return "'" + s
	}
	return s
}
