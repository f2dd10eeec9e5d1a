package bot

import "example.com/undercroft/game/wire"

// Dislikes of a place from which to fight at a distance, in ticks of walking.
const (
	crowded = 8 // for each tile by which a creature is nearer than the bot would like
	idling  = 4 // of where it stands, while it cannot pay: some vitals come back by moving
)

// repeating is the attack that repeats by itself, or nil if the book does not have it.
func (s *senses) repeating() *wire.Ability {
	for i := range s.me.Sheet.Book {
		if a := &s.me.Sheet.Book[i]; a.Repeats {
			return a
		}
	}
	return nil
}

// reach is the distances between which all the bot's attacks can be used. It fights hand to hand unless
// the one that repeats, and most of those at hand, reach further.
func (s *senses) reach() (least, most int) {
	attack := s.repeating()
	if attack == nil {
		return 1, 1
	}
	least, most = 1, attack.Range
	far := 0
	for i := range s.me.Sheet.Slots {
		switch a := &s.me.Sheet.Slots[i]; {
		case a.Aim != "enemy" || a.Repeats:
		case a.Range > 2:
			least, most, far = max(least, a.MinRange), min(most, a.Range), far+1
		default:
			far--
		}
	}
	if far <= 0 || least > most {
		return 1, 1
	}
	return least, most
}

// standOff is the dislike of each place from which to fight a foe from between two distances.
func (f *fighter) standOff(foe *wire.Actor, least, most int) dislike {
	within, restless := closeTo(foe.At, most), f.wanting()
	arena := foe.Lore.IsBoss() // whose fight ends at its door
	screens := func(p wire.Point) bool {
		ground := f.view.Chart.TerrainAt(p)
		return ground.StopsShots() || ground.BlocksSight || arena && ground.Sign == wire.Door
	}
	inLine := func(p wire.Point) bool {
		if p == f.at && !arena { // it can see the foe, whatever a straight line says
			return !f.threats.sheltered(p, foe.At)
		}
		return f.view.Sight.Has(p) && !anyBetween(p, foe.At, screens) && (!arena || !screens(p))
	}
	return func(p wire.Point) int {
		cost := within(p)
		if cost == 0 && !inLine(p) {
			cost = outOfReach + p.Range(foe.At)
		}
		for i := range f.view.Actors {
			if a := &f.view.Actors[i]; a.Kind == wire.Creature && (a.ID == foe.ID || a.Fighting == f.me.ID) {
				cost += crowded * max(0, least-p.Range(a.At))
			}
		}
		if restless && p == f.at {
			cost += idling
		}
		return cost
	}
}

// leap is where an ability would put the bot in a fight with a foe. For one that does not jump, that is where it stands.
func (s *senses) leap(a *wire.Ability, foe *wire.Actor) wire.Point {
	to, step, tiles := s.at, s.facing.Delta(), amount(a, "teleport")
	if a.Aim == "ahead" {
		step = s.at.Toward(foe.At).Delta()
	}
	if tiles < 0 {
		step, tiles = wire.Point{}.Sub(step), -tiles
	}
	for p := s.at.Add(step); tiles > 0 && s.view.Chart.At(p).Walkable(); p, tiles = p.Add(step), tiles-1 {
		if s.occupant(p) == nil {
			to = p
		}
	}
	return to
}

// stalled reports whether the bot has been at a foe for a while to no effect, for some
// reason that a view does not show. From a distance, the cure is to go nearer.
func (f *foes) stalled(foe *wire.Actor) bool {
	return f.quarry == foe.ID && f.now > max(f.since, foe.HurtAt)+patience/3
}
