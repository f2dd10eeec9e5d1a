package wire

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// FloorAddress says which of a pack's floors is meant. Floors of different
// branches may share a depth.
type FloorAddress struct {
	Branch string `json:",omitzero"` // empty on the main way
	Depth  int
}

// Entrance is the floor on which characters start.
func Entrance() FloorAddress { return FloorAddress{Depth: 1} }

// String spells the address as "4" on the main way, and as "crypt-4" in a branch.
func (f FloorAddress) String() string {
	if f.Branch == "" {
		return strconv.Itoa(f.Depth)
	}
	return f.Branch + "-" + strconv.Itoa(f.Depth)
}

// Label is what players call the address: "depth 4" on the main way, and
// "old mine 4" in the branch old_mine.
func (f FloorAddress) Label(words *Vocabulary) string {
	return f.Prefix(words) + " " + strconv.Itoa(f.Depth)
}

// Prefix is the part of the Label before the number.
func (f FloorAddress) Prefix(words *Vocabulary) string {
	return cmp.Or(strings.ReplaceAll(f.Branch, "_", " "), words.Text("{depth}"))
}

// Compare orders floors by depth, with the main way before the branches.
func (f FloorAddress) Compare(g FloorAddress) int {
	return cmp.Or(cmp.Compare(f.Depth, g.Depth), cmp.Compare(f.Branch, g.Branch))
}

// In is the floor in a realm, as a zone whose copy has yet to be chosen.
func (f FloorAddress) In(realm string) ZoneID {
	return ZoneID{Realm: realm, Branch: f.Branch, Depth: f.Depth}
}

// ZoneID is the address of one copy of one floor in one realm. Depths and copies
// start at 1.
type ZoneID struct {
	Depth  int
	Copy   int
	Branch string `json:",omitzero"` // empty on the main way
	Realm  string `json:",omitzero"` // empty in the campaign
}

// Floor is the floor of which the zone is a copy.
func (z ZoneID) Floor() FloorAddress { return FloorAddress{Branch: z.Branch, Depth: z.Depth} }

// AnyCopy is z with no copy chosen. It is the same for all copies of a floor in a realm.
func (z ZoneID) AnyCopy() ZoneID { return z.Floor().In(z.Realm) }

// String spells the address as depth.copy, after any branch and before any realm:
// "4.2", "crypt-4.2", "crypt-4.2@trial". It has one dot, and is fit for a file's name.
func (z ZoneID) String() string {
	address := z.Floor().String() + "." + strconv.Itoa(z.Copy)
	if z.Realm != "" {
		address += "@" + z.Realm
	}
	return address
}

// Compare orders zones by realm, floor and copy.
func (z ZoneID) Compare(y ZoneID) int {
	return cmp.Or(cmp.Compare(z.Realm, y.Realm), z.Floor().Compare(y.Floor()), cmp.Compare(z.Copy, y.Copy))
}

const namePattern = `[a-z0-9_]{1,40}`

var (
	namePart    = regexp.MustCompile(`^` + namePattern + `$`)
	zoneAddress = regexp.MustCompile(`^(?:(` + namePattern + `)-)?(\d{1,9})(?:\.(\d{1,9}))?(?:@(` + namePattern + `))?$`)
)

// CheckAddressName returns an error unless a name is fit for a branch or a realm.
func CheckAddressName(name string) error {
	if !namePart.MatchString(name) {
		return fmt.Errorf("%q is not 1 to 40 lower-case letters, digits and underscores", name)
	}
	return nil
}

// ParseZoneID is the reverse of [ZoneID.String], in any letter case. An address
// may leave out the copy, which is then zero.
func ParseZoneID(address string) (zone ZoneID, ok bool) {
	parts := zoneAddress.FindStringSubmatch(strings.ToLower(address))
	if parts == nil {
		return ZoneID{}, false
	}
	zone = ZoneID{Branch: parts[1], Realm: parts[4]}
	zone.Depth, _ = strconv.Atoi(parts[2]) // the pattern lets through only digits that fit
	zone.Copy, _ = strconv.Atoi(parts[3])
	return zone, true
}
