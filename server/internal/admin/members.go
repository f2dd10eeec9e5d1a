package admin

import (
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

// Member is one key of the admins file.
type Member struct {
	Key, Name string
	Role      wire.Role
}

// Members lists the keys that have a role, by fingerprint.
func (s *Staff) Members() []Member {
	var members []Member
	all := s.current()
	for _, key := range slices.Sorted(maps.Keys(all)) {
		members = append(members, Member{Key: key, Name: all[key].name, Role: all[key].role})
	}
	return members
}
