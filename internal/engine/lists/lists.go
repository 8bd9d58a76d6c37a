// Package lists changes slices that a state shares with its forks.
package lists

import "slices"

// First finds the first item that matches.
func First[T any](list []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return found, false
}

// Replace puts an item, if there is one, in a list that forks share.
func Replace[T any](list *[]T, item *T, match func(T) bool) bool {
	if item != nil {
		*list = Put(*list, item, match, true)
	}
	return item != nil
}

// Put replaces, adds or (given nil) deletes the matching item. A shared list is copied before it is written over.
func Put[T any](list []T, item *T, match func(T) bool, shared bool) []T {
	if shared {
		list = slices.Clip(list)
	}
	return PutAt(list, item, slices.IndexFunc(list, match), shared)
}

// PutAt is Put for item i, or a new one if i is negative. Any room past the list's end must be the caller's own.
// Owed items come by the hundred and mostly go in order, so neither adding one nor deleting the first copies the rest.
func PutAt[T any](list []T, item *T, i int, shared bool) []T {
	switch {
	case item == nil && i < 0:
		return list
	case item == nil && i == 0:
		return list[1:]
	case i < 0:
		return append(list, *item)
	case shared:
		list = slices.Clone(list)
	}
	if item == nil {
		return slices.Delete(list, i, i+1)
	}
	list[i] = *item
	return list
}
