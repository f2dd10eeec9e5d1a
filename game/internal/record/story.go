package record

import "slices"

// Marks lists some names for each floor or dialogue, by its id. Its lists are never
// changed in place, so copies of a record may share them.
type Marks map[string][]string

// Has reports whether a floor's list has a name.
func (m Marks) Has(floor, name string) bool { return slices.Contains(m[floor], name) }

// Mark adds a name to a floor's list, and reports whether it is new there.
func Mark(m *Marks, floor, name string) bool {
	if m.Has(floor, name) {
		return false
	}
	if *m == nil {
		*m = Marks{}
	}
	(*m)[floor] = append(slices.Clip((*m)[floor]), name)
	return true
}
