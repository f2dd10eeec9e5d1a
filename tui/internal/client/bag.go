package client

import "example.com/undercroft/game/wire"

// Potions counts what Quaff may choose from.
func Potions(sheet *wire.Sheet) (count int) {
	for i := range sheet.Bag {
		if item := &sheet.Bag[i]; item.Potion && !item.Locked {
			count += item.Count
		}
	}
	return count
}

// IsUpgrade reports whether an item is better than what is worn, and can be worn now.
func IsUpgrade(item *wire.Item) bool { return item.Verdict == wire.Better && !item.Locked }

// Upgrade is something in the bag that is better than what is worn, or nil. What
// the player has seen in the open bag and left there is not offered again.
func (s *State) Upgrade() *wire.Item {
	if sheet := s.View.Self.Sheet; s.upgrade.searched != sheet || s.upgrade.seen != s.bagSeen {
		found, level := s.findUpgrade(sheet.Bag), s.View.Self.Level
		if was := s.upgrade.found; was != nil && found != nil && was.ID == found.ID {
			level = s.upgrade.level
		}
		s.upgrade = upgradeFinder{sheet, s.bagSeen, found, level}
	}
	return s.upgrade.found
}

// UpgradeIsNews reports whether there is an Upgrade, and no level has been gained since it came.
func (s *State) UpgradeIsNews() bool {
	return s.Upgrade() != nil && s.upgrade.level >= s.View.Self.Level
}

// upgradeFinder spares each frame a search of the bag.
type upgradeFinder struct {
	searched, seen *wire.Sheet
	found          *wire.Item
	level          int // the player's, when it was first found
}

// findUpgrade picks the dearest, so that a slot is not filled twice over.
func (s *State) findUpgrade(bag []wire.Item) (found *wire.Item) {
	for i := range bag {
		if item := &bag[i]; IsUpgrade(item) && !s.passedOver(item.ID) && (found == nil || item.Price > found.Price) {
			found = item
		}
	}
	return found
}

// NoteBagSeen records that the player is looking at their bag.
func (s *State) NoteBagSeen() { s.bagSeen = s.View.Self.Sheet }

// passedOver reports whether the player has seen an item in the open bag, when
// they could have worn it.
func (s *State) passedOver(id wire.ItemID) bool {
	if s.bagSeen == nil {
		return false
	}
	for i := range s.bagSeen.Bag {
		if item := &s.bagSeen.Bag[i]; item.ID == id {
			return !item.Locked
		}
	}
	return false
}
