package tomlfile

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"s7tui/internal/text"
)

// Style says how a kind of file treats its strings.
type Style struct {
	// Prose lists the keys whose text may be long and keeps its line breaks. Any other string is a name.
	Prose []string
	// Slugs reads keyed tables' names, and strings of any named type, whatever their case and spacing.
	Slugs bool
	// Extras lists the keys that a field tagged `extras:"NAME"` takes. Such a field is a slice of a key and a value.
	Extras map[string][]string
}

// Decode fills the struct that into points to, by its json tags, and adds whatever does not fit to problems.
//
// Embedded structs are flattened. A type with UnmarshalText is given a string, or a number as written. One string
// will do for a list of them. A slice of pointers to structs with a Key method is read from keyed tables, in file
// order, each key becoming the "id" field. Slices keep a place for every entry, so At and Item find it again.
// A field tagged `toml:"lone"` may be given in place of its whole table. An id tagged `toml:"dotted"` may have dots.
func (n *Node) Decode(into any, style Style, problems *Problems) {
	if problems.misread == nil {
		problems.misread = map[*Node]bool{}
	}
	d := decoder{style, problems, map[reflect.Type]*layout{}}
	d.decode(n, reflect.ValueOf(into).Elem())
}

// Verbatim is a string that is kept as it is written, up to some length, and that a number or a truth will do for.
type Verbatim interface{ Longest() int }

// Formed is a list that says how it is written, for a file that gives something else in its place.
type Formed interface{ Form() string }

type decoder struct {
	Style
	problems *Problems
	layouts  map[reflect.Type]*layout
}

// layout is a struct's keys and the field of each.
type layout struct {
	keys   []string
	fields map[string][]int
	id     []int // the field that a keyed table's name goes to
	lone   []int // the field that a value on its own goes to
	dotted bool
	extras []string // those of keys whose field is a list of extras
}

func (d *decoder) fail(n *Node, format string, args ...any) {
	d.problems.Add(n, format, args...)
	d.problems.misread[n] = true
}

func (d *decoder) expect(n *Node, ok bool, wanted string) bool {
	if !ok {
		d.fail(n, "must be %s, not %s", wanted, n.describe())
	}
	return ok
}

func (n *Node) describe() string {
	switch v := n.value.(type) {
	case string:
		return fmt.Sprintf("the text %.40q", v)
	case float64, int64, bool:
		return fmt.Sprint(v)
	}
	return map[kind]string{scalar: "a date or time", list: "a list", table: "a table"}[n.kind]
}

func (d *decoder) decode(n *Node, v reflect.Value) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	if reader, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		d.parsed(n, reader)
		return
	}
	if limit, ok := v.Addr().Interface().(Verbatim); ok {
		v.SetString(d.verbatim(n, limit.Longest()))
		return
	}
	if formed, ok := v.Addr().Interface().(Formed); ok && n.kind != list {
		d.fail(n, "%s", formed.Form())
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		d.fields(n, v)
	case reflect.Slice:
		d.slice(n, v)
	case reflect.Map:
		d.mapping(n, v)
	case reflect.String:
		if s, ok := n.value.(string); d.expect(n, ok, "text in quotes") {
			v.SetString(d.clean(n, s, v.Type()))
		}
	case reflect.Bool:
		if b, ok := n.value.(bool); d.expect(n, ok, "true or false") {
			v.SetBool(b)
		}
	case reflect.Int:
		if x, ok := d.number(n, "a whole number"); ok && d.expect(n, x == math.Trunc(x), "a whole number") {
			v.SetInt(int64(x))
		}
	case reflect.Float64:
		if x, ok := d.number(n, "a number"); ok {
			v.SetFloat(x)
		}
	default:
		d.fail(n, "cannot be set from a file")
	}
}

func (d *decoder) number(n *Node, wanted string) (float64, bool) {
	x, ok := n.value.(float64)
	if i, whole := n.value.(int64); whole {
		x, ok = float64(i), true
	}
	if !d.expect(n, ok && !math.IsNaN(x) && !math.IsInf(x, 0), wanted) {
		return 0, false
	}
	if math.Abs(x) > MaxNumber {
		d.fail(n, "%v is past the limit of %d for a number", n.value, MaxNumber)
		return 0, false
	}
	return x, true
}

func (d *decoder) parsed(n *Node, reader encoding.TextUnmarshaler) {
	s, ok := n.value.(string)
	if !ok {
		x, ok := d.number(n, "text in quotes or a number")
		if !ok {
			return
		}
		s = figure(x)
	}
	if err := reader.UnmarshalText([]byte(d.name(n, s))); err != nil {
		d.fail(n, "%v", err)
	}
}

func (d *decoder) verbatim(n *Node, longest int) string {
	switch v := n.value.(type) {
	case bool:
		return fmt.Sprint(v)
	case string:
		if utf8.RuneCountInString(v) > longest {
			d.fail(n, "past the limit of %d characters", longest)
			return ""
		}
		if strings.TrimSpace(v) == "" {
			d.fail(n, "is empty")
		}
		return strings.TrimRight(text.Clean(strings.NewReplacer("\n", " ", "\t", " ").Replace(v)), " ")
	}
	if x, ok := d.number(n, "a number, or an expression in quotes"); ok {
		return figure(x)
	}
	return ""
}

func (d *decoder) clean(n *Node, s string, t reflect.Type) string {
	if slices.Contains(d.Prose, n.key) {
		return strings.TrimSpace(text.CleanLines(s))
	}
	return d.word(d.name(n, s), t != reflect.TypeFor[string]())
}

func (d *decoder) name(n *Node, s string) string {
	if utf8.RuneCountInString(s) > MaxName {
		d.fail(n, "past the limit of %d characters", MaxName)
		return ""
	}
	return strings.TrimSpace(text.Clean(s))
}

func (d *decoder) word(s string, declared bool) string {
	if d.Slugs && declared {
		return text.Slug(s)
	}
	return s
}

func (d *decoder) fields(n *Node, v reflect.Value) {
	l := d.layout(v.Type())
	if l.lone != nil && n.kind != table {
		d.decode(n, v.FieldByIndex(l.lone))
		return
	}
	if !d.expect(n, n.kind == table, "a table") {
		return
	}
	for _, child := range n.children {
		if _, ok := l.fields[child.key]; !ok {
			child.respell(l.keys)
		}
		switch field, ok := l.fields[child.key]; {
		case !ok:
			d.fail(child, "unknown key%s", hint(d.problems, child.key, l.keys))
		case slices.Contains(l.extras, child.key):
			d.extra(child, v.FieldByIndex(field))
		default:
			d.decode(child, v.FieldByIndex(field))
		}
	}
}

func (d *decoder) extra(n *Node, list reflect.Value) {
	pair := reflect.New(list.Type().Elem()).Elem()
	pair.Field(0).SetString(n.key)
	d.decode(n, pair.Field(1))
	list.Set(reflect.Append(list, pair))
}

// respell gives a key the spelling of the one that it differs from only in case or spacing, unless that is there too.
func (n *Node) respell(keys []string) {
	slug := text.Slug(n.key)
	for _, key := range keys {
		if text.Slug(key) == slug && n.parent.find(key) == nil {
			if index := n.parent.index; index != nil {
				delete(index, n.key)
				index[key] = n
			}
			n.key = key
		}
	}
}

func (d *decoder) layout(t reflect.Type) *layout {
	if l, ok := d.layouts[t]; ok {
		return l
	}
	l := &layout{fields: map[string][]int{}}
	_, keyed := reflect.PointerTo(t).MethodByName("Key")
	for _, f := range reflect.VisibleFields(t) {
		switch key, _, _ := strings.Cut(f.Tag.Get("json"), ","); {
		case key == "id" && keyed:
			l.id = f.Index
		case key != "" && key != "-":
			l.keys, l.fields[key] = append(l.keys, key), f.Index
		}
		if l.dotted = l.dotted || f.Tag.Get("toml") == "dotted"; f.Tag.Get("toml") == "lone" {
			l.lone = f.Index
		}
		for _, key := range d.Extras[f.Tag.Get("extras")] {
			l.keys, l.extras, l.fields[key] = append(l.keys, key), append(l.extras, key), f.Index
		}
	}
	d.layouts[t] = l
	return l
}

func (d *decoder) slice(n *Node, v reflect.Value) {
	elem, entries := v.Type().Elem(), n.children
	var id []int
	if elem.Kind() == reflect.Pointer && elem.Elem().Kind() == reflect.Struct {
		id = d.layout(elem.Elem()).id
	}
	switch {
	case id != nil:
		wanted := "named tables, as in [" + n.path() + ".NAME]"
		if d.layout(elem.Elem()).dotted {
			wanted = "names with their values in braces, as in { NAME = VALUE }"
		}
		if !d.expect(n, n.kind == table, wanted) {
			return
		}
		if d.layout(elem.Elem()).dotted {
			n.flatten()
			entries = n.children
		}
	case elem.Kind() == reflect.String && n.kind == scalar:
		entries = []*Node{n}
	case elem.Kind() == reflect.Struct && n.kind != list:
		d.expect(n, false, "a list of tables, each headed [["+n.path()+"]]")
		return
	case !d.expect(n, n.kind == list, "a list"):
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(entries), len(entries)))
	for i, entry := range entries {
		d.decode(entry, v.Index(i))
		if id != nil {
			v.Index(i).Elem().FieldByIndex(id).SetString(d.word(d.name(entry, entry.key), true))
		}
	}
}

func (d *decoder) mapping(n *Node, v reflect.Value) {
	if !d.expect(n, n.kind == table, "a table") {
		return
	}
	t := v.Type()
	v.Set(reflect.MakeMap(t))
	for _, child := range n.children {
		key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		key.SetString(d.clean(child, child.key, t.Key()))
		d.decode(child, value)
		v.SetMapIndex(key, value)
	}
}
