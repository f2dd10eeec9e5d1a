// Package jsondiff says how one JSON value differs from another, in the form
// that docs/protocol.md gives under "Differences". That is a merge patch (RFC
// 7396) which can also rearrange a list and patch its items.
//
// It works on the text, so it needs no knowledge of the types that made it, and
// skips whatever is the same without parsing it.
package jsondiff

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
)

// Append appends the patch that turns old into now. Both must be marshalled from
// one Go type. As in any merge patch, a key that is null counts as absent.
func Append(patch []byte, old, now string) []byte {
	return appendValue(patch, gjson.Parse(old), gjson.Parse(now))
}

func appendValue(patch []byte, old, now gjson.Result) []byte {
	switch {
	case old.IsObject() && now.IsObject():
		return appendObject(patch, old, now)
	case old.IsArray() && now.IsArray():
		return appendList(patch, old, now)
	}
	return append(patch, now.Raw...)
}

// member is a key of an object and its value, both as JSON.
type member struct{ key, value string }

// appendObject is quick when the keys come in the same order, as those of one type do.
func appendObject(patch []byte, old, now gjson.Result) []byte {
	unmatched := make([]member, 0, 32)
	old.ForEach(func(key, value gjson.Result) bool {
		unmatched = append(unmatched, member{key.Raw, value.Raw})
		return true
	})
	patch = append(patch, '{')
	now.ForEach(func(key, value gjson.Result) bool {
		var was string
		if i := slices.IndexFunc(unmatched, func(m member) bool { return m.key == key.Raw }); i >= 0 {
			was = unmatched[i].value
			copy(unmatched[1:], unmatched[:i])
			unmatched = unmatched[1:]
		}
		if was != value.Raw {
			patch = appendValue(appendKey(patch, key.Raw), gjson.Parse(was), value)
		}
		return true
	})
	for _, gone := range unmatched {
		patch = append(appendKey(patch, gone.key), "null"...)
	}
	return append(patch, '}')
}

// appendList appends a list's patch, or the list itself if that is no longer.
func appendList(patch []byte, old, now gjson.Result) []byte {
	before, after := old.Array(), now.Array()
	if len(before) == 0 {
		return append(patch, now.Raw...)
	}
	start := len(patch)
	order, rearranged := match(before, after)
	patch = append(patch, '{')
	if rearranged {
		patch = append(patch, `"order":[`...)
		for _, source := range order {
			patch = strconv.AppendInt(appendComma(patch), int64(source), 10)
		}
		patch = append(patch, ']')
	}
	patch = append(appendKey(patch, `"items"`), '{')
	for i, item := range after {
		if was := before[order[i]]; was.Raw != item.Raw {
			patch = appendValue(appendKey(patch, `"`+strconv.Itoa(i)+`"`), was, item)
		}
	}
	patch = append(patch, "}}"...)
	if len(patch)-start >= len(now.Raw) {
		return append(patch[:start], now.Raw...)
	}
	return patch
}

// match chooses, for each item of after, the item of before to make it from.
// Any choice gives a correct patch, and a good one gives a short patch.
func match(before, after []gjson.Result) (order []int, rearranged bool) {
	places := make(map[string]int, len(before))
	for i, item := range before {
		places[identity(item)] = i
	}
	order, rearranged = make([]int, len(after)), len(before) != len(after)
	for i, item := range after {
		source := min(i, len(before)-1)
		if before[source].Raw != item.Raw {
			if place, found := places[identity(item)]; found {
				source = place
			}
		}
		order[i], rearranged = source, rearranged || source != i
	}
	return order, rearranged
}

// identity is an item's id if it has one, and otherwise all of its text.
func identity(item gjson.Result) string {
	if id := item.Get("id"); id.Exists() {
		return id.Raw
	}
	return item.Raw
}

func appendKey(patch []byte, quoted string) []byte {
	return append(append(appendComma(patch), quoted...), ':')
}

// appendComma appends nothing at the start of an object or a list.
func appendComma(patch []byte) []byte {
	if last := patch[len(patch)-1]; last == '{' || last == '[' {
		return patch
	}
	return append(patch, ',')
}
