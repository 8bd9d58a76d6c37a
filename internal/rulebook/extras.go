package rulebook

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Extras are keys that a game names for itself, in file order. In TOML and JSON they stand beside an item's other keys.
type Extras[T any] []Extra[T]

// Extra is one such key and its value.
type Extra[T any] struct {
	Key   string
	Value T
}

// Get is a key's value, or the zero value.
func (x Extras[T]) Get(key string) (value T) {
	if i := slices.IndexFunc(x, func(e Extra[T]) bool { return e.Key == key }); i >= 0 {
		return x[i].Value
	}
	return value
}

// marshalWith writes an item and its extras as one object.
func marshalWith[Item, T any](item Item, extras Extras[T]) ([]byte, error) {
	object, err := json.Marshal(item)
	for _, e := range extras {
		var pair []byte
		if err == nil {
			pair, err = json.Marshal(map[string]T{e.Key: e.Value})
		}
		if err != nil {
			return nil, err
		}
		if len(object) == len("{}") {
			object = pair
		} else {
			object = slices.Concat(object[:len(object)-1], []byte(","), pair[1:])
		}
	}
	return object, err
}

// unmarshalWith reads an item, and takes as extras the keys that it has no field for.
func unmarshalWith[Item, T any](data []byte, item *Item, own map[string]bool) (extras Extras[T], err error) {
	if err := json.Unmarshal(data, item); err != nil {
		return nil, err
	}
	object := json.NewDecoder(bytes.NewReader(data))
	if _, err := object.Token(); err != nil {
		return nil, err
	}
	for object.More() {
		token, err := object.Token()
		var raw json.RawMessage
		if err == nil {
			err = object.Decode(&raw)
		}
		if err != nil {
			return nil, err
		}
		// A key that holds something else is a later release's, and is passed over like any unknown key.
		var value T
		if key, _ := token.(string); !own[key] && json.Unmarshal(raw, &value) == nil {
			extras = append(extras, Extra[T]{key, value})
		}
	}
	return extras, nil
}

type (
	plainTroop Troop
	plainDeck  DeckRule
)

var troopKeys, deckKeys = sync.OnceValue(keysOf[plainTroop]), sync.OnceValue(keysOf[plainDeck])

func keysOf[Item any]() map[string]bool {
	keys := map[string]bool{}
	for _, f := range reflect.VisibleFields(reflect.TypeFor[Item]()) {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		keys[key] = true
	}
	return keys
}

// MarshalJSON implements json.Marshaler.
func (t Troop) MarshalJSON() ([]byte, error) {
	return marshalWith(plainTroop(t), slices.DeleteFunc(slices.Clone(t.Traits), func(e Extra[[]Nation]) bool { return len(e.Value) == 0 }))
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Troop) UnmarshalJSON(data []byte) (err error) {
	t.Traits, err = unmarshalWith[plainTroop, []Nation](data, (*plainTroop)(t), troopKeys())
	return err
}

// MarshalJSON implements json.Marshaler.
func (d DeckRule) MarshalJSON() ([]byte, error) { return marshalWith(plainDeck(d), d.Numbers) }

// UnmarshalJSON implements json.Unmarshaler.
func (d *DeckRule) UnmarshalJSON(data []byte) (err error) {
	d.Numbers, err = unmarshalWith[plainDeck, []int](data, (*plainDeck)(d), deckKeys())
	return err
}

// Has reports whether troops of this type and of a nation have a trait.
func (t *Troop) Has(trait string, nation Nation) bool {
	nations := t.Traits.Get(trait)
	return slices.Contains(nations, AnyNation) || slices.Contains(nations, nation)
}
