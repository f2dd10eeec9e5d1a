package spell

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// crowd is a floor with walls at random, and an enemy on every free tile.
func crowd(d *dice.Dice) *drawn {
	const side = 21
	var drawing strings.Builder
	for i := range side * side {
		switch {
		case i == side*side/2:
			drawing.WriteByte('A')
		case d.Percent(12):
			drawing.WriteByte('#')
		default:
			drawing.WriteByte('.')
		}
		if i%side == side-1 {
			drawing.WriteByte('\n')
		}
	}
	s := draw(drawing.String())
	for i := range side * side {
		if p := (wire.Point{X: i % side, Y: i / side}); s.Walkable(p) && p != s.fighters['A'].At {
			s.add(wire.EntityID(1000+i), Dungeon, p)
		}
	}
	return s
}

func TestTheTilesDrawnAreTheTilesHitAndWallsShelter(t *testing.T) {
	d, shapes, sheltered := dice.New(1, "areas"), telegraph.Kind("").Words(), 0
	for trial := range 400 {
		s := crowd(d)
		caster := s.fighters['A']
		caster.Facing = wire.Dirs()[d.Below(4)]
		a := &Ability{Aim: Ahead, Effects: blow(), Area: &telegraph.Shape{
			Kind: telegraph.Kind(shapes[trial%len(shapes)]), Radius: d.Between(2, 7), Inner: d.Below(2),
			Length: d.Between(1, 7), Half: d.Below(4), Angle: d.Between(1, 360), Gap: d.Between(1, 300),
		}}
		if d.Percent(50) {
			a.Aim, a.AtTarget, a.Range, a.MinRange = AtEnemy, true, 5, d.Between(1, 2)
		}
		cast := s.begin(t, a, 0)
		hits := map[wire.Point]int{}
		for _, action := range s.land(a, cast).Actions {
			hits[s.fighters[run(action).target].At]++
		}
		whole := a.Area.Tiles(cast.Origin, cast.Facing, s.Walkable)
		for _, f := range s.fighters {
			shown, inside := slices.Contains(cast.Tiles, f.At), slices.Contains(whole, f.At)
			if shown != (inside && s.Sees(cast.Origin, f.At)) || hits[f.At] > 1 || (hits[f.At] == 1) != (shown && f != caster) {
				t.Fatalf("%+v from %v: %v is drawn: %v, and hit %d times", a.Area, cast.Origin, f.At, shown, hits[f.At])
			}
			if inside && !shown {
				sheltered++
			}
		}
		if slices.ContainsFunc(cast.Tiles, func(p wire.Point) bool { return !s.Walkable(p) }) {
			t.Fatalf("%+v is drawn on a wall", a.Area)
		}
	}
	if sheltered == 0 {
		t.Error("no wall sheltered anyone")
	}
}

func TestACreatureLaysAnAreaOnlyWhereItsFoeStands(t *testing.T) {
	a := &Ability{Aim: Ahead, Area: &telegraph.Shape{Kind: telegraph.Rectangle, Length: 3}, Effects: blow()}
	for drawing, want := range map[string]bool{"n..A": true, "n...A": false, "n#.A": false, "n...\n...A": false} {
		s := draw(drawing)
		_, ok := Advise(0, s.attempt(a, 'n'), s)
		equal(t, drawing, ok, want)
	}
}

func TestACreatureKeepsItsDistanceAbilitiesForADistance(t *testing.T) {
	for drawing, want := range map[string]bool{"An": false, "A.n": true} {
		for _, aim := range []Aim{AtEnemy, Ahead, AtSelf} {
			s := draw(drawing)
			_, ok := Advise(0, s.attempt(&Ability{Aim: aim, Range: 3, MinRange: 2}, 'n'), s)
			equal(t, string(aim)+" "+drawing, ok, want)
		}
	}
}

func TestACreatureHelpsItsMostHurtAllyWhenThatIsNeeded(t *testing.T) {
	s := draw("E#ABCD.n")
	a := &Ability{Aim: AtAlly, Range: 3, UseBelow: 50}
	advised := func() wire.EntityID {
		cast, _ := Advise(0, s.attempt(a, 'n'), s)
		return cast.Target
	}
	s.fighters['E'].Health, s.fighters['D'].Health, s.fighters['B'].Health = 1, 0, 5
	equal(t, "with only the hidden and the dead below half", advised(), 0)
	s.fighters['B'].Health, s.fighters['C'].MaxHealth = 4, 100
	equal(t, "by share of health", advised(), 'C')
	s.fighters['A'].MaxHealth = 1000
	equal(t, "itself", advised(), 'A')
}
