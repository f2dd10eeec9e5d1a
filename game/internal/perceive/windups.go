package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/wire"
)

// addWindups lists the parts of areas, tethers and shots that lie in a view's sight.
func (s *Views) addWindups(v *wire.View, viewer ecs.Entity) {
	sight := &v.Sight
	hidden := func(p wire.Point) bool { return !sight.Has(p) }
	for entry := range s.Board.Areas.Within(sight.Origin, board.AreaReach) {
		windup := ecs.Entity(entry.ID)
		w := s.Windups.Get(windup)
		if !slices.ContainsFunc(w.Tiles, sight.Has) {
			continue
		}
		if w.Flies() {
			shot := s.projectile(windup, sight)
			shot.Hostile = s.Board.Threatens(w, viewer)
			v.Projectiles = appendVisible(v.Projectiles, shot, sight)
			continue
		}
		shown := s.telegraph(windup, sight)
		shown.Hostile = s.Board.Threatens(w, viewer)
		if slices.ContainsFunc(shown.Tiles, hidden) {
			shown.Tiles = slices.DeleteFunc(slices.Clone(shown.Tiles), hidden)
		}
		v.Telegraphs = append(v.Telegraphs, shown)
	}
}

// appendVisible lists each unbroken stretch of a shot's path that lies in a sight.
func appendVisible(list []wire.Projectile, shot wire.Projectile, sight *wire.Sight) []wire.Projectile {
	for first := 0; first < len(shot.Path); first++ {
		end := first
		for end < len(shot.Path) && sight.Has(shot.Path[end]) {
			end++
		}
		if end > first {
			stretch := shot
			stretch.Path, stretch.Start = shot.Path[first:end:end], shot.Start+wire.Tick(first)*shot.Pace
			list = append(list, stretch)
		}
		first = end
	}
	return list
}

func (s *Views) projectile(windup ecs.Entity, sight *wire.Sight) wire.Projectile {
	w := s.Windups.Get(windup)
	ability := s.Pack.Abilities.Get(w.Ability)
	return wire.Projectile{
		Source: s.Actors.ifSeen(s.World.Parent(windup), sight), Name: ability.Name, Glyph: ability.Projectile.Glyph[0],
		Hostile: w.Harms, Heavy: ability.Heavy, Path: w.Tiles, Start: w.Land, Pace: w.Pace,
	}
}

func (s *Views) telegraph(windup ecs.Entity, sight *wire.Sight) wire.Telegraph {
	w := s.Windups.Get(windup)
	ability := s.Pack.Abilities.Get(w.Ability)
	shown := wire.Telegraph{
		Source: s.Actors.ifSeen(s.World.Parent(windup), sight), Name: ability.Name,
		Hostile: w.Harms, Tiles: w.Tiles, Start: w.Start, Land: w.Land, Heavy: ability.Heavy, Shared: ability.Shared,
	}
	if ability.Tether {
		shown.Tethered, shown.Reach = w.Target, ability.Range
	}
	return shown
}
