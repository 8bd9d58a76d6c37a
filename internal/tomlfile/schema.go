package tomlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
)

// Schema is a JSON Schema, as far as an editor needs one to complete keys and to flag a misspelt one.
type Schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Others      any                `json:"additionalProperties,omitempty"` // a Schema, or false
	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

// SchemaOf describes what Decode takes for a struct. A field's doc tag is its description, and words gives the usual
// values of some types.
func SchemaOf(t reflect.Type, style Style, words map[reflect.Type][]string) *Schema {
	w := schemaWriter{decoder{Style: style, layouts: map[reflect.Type]*layout{}}, words, map[string]*Schema{}}
	root := w.fields(t)
	root.Draft, root.Definitions = "http://json-schema.org/draft-07/schema#", w.definitions
	return root
}

type schemaWriter struct {
	decoder
	words       map[reflect.Type][]string
	definitions map[string]*Schema
}

func typed(types ...string) *Schema { return &Schema{Type: types} }

func (w *schemaWriter) of(t reflect.Type) *Schema {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch reflect.New(t).Interface().(type) {
	case encoding.TextUnmarshaler:
		return typed("string", "number")
	case Verbatim:
		return typed("string", "number", "boolean")
	}
	switch t.Kind() {
	case reflect.Struct:
		return w.table(t)
	case reflect.Slice:
		return w.list(t.Elem())
	case reflect.Map:
		return &Schema{Type: []string{"object"}, Others: w.of(t.Elem())}
	case reflect.Bool:
		return typed("boolean")
	case reflect.Int:
		return typed("integer")
	case reflect.Float64:
		return typed("number")
	}
	return &Schema{Type: []string{"string"}, Examples: w.words[t]}
}

func (w *schemaWriter) table(t reflect.Type) *Schema {
	name, _, _ := strings.Cut(t.Name(), "[")
	if w.definitions[name] == nil {
		w.definitions[name] = w.fields(t)
	}
	whole := &Schema{Ref: "#/definitions/" + name}
	if lone := w.layout(t).lone; lone != nil {
		return &Schema{AnyOf: []*Schema{whole, w.of(t.FieldByIndex(lone).Type)}}
	}
	return whole
}

func (w *schemaWriter) fields(t reflect.Type) *Schema {
	s, l := &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, Others: false}, w.layout(t)
	for key, index := range l.fields {
		f := t.FieldByIndex(index)
		if slices.Contains(l.extras, key) {
			f.Type = f.Type.Elem().Field(1).Type
		}
		s.Properties[key] = w.of(f.Type)
		s.Properties[key].Description = f.Tag.Get("doc")
	}
	return s
}

func (w *schemaWriter) list(elem reflect.Type) *Schema {
	if elem.Kind() == reflect.Pointer && w.layout(elem.Elem()).id != nil {
		l := w.layout(elem.Elem())
		if !l.dotted {
			return &Schema{Type: []string{"object"}, Others: w.of(elem)}
		}
		value := w.of(elem.Elem().FieldByIndex(l.lone).Type)
		return &Schema{Type: []string{"object"}, Others: &Schema{AnyOf: []*Schema{value, {Type: []string{"object"}, Others: value}}}}
	}
	list := &Schema{Type: []string{"array"}, Items: w.of(elem)}
	if elem.Kind() == reflect.String {
		return &Schema{AnyOf: []*Schema{list, list.Items}}
	}
	return list
}
