package graves

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// NoticeEvery is how often players are told of the graves that have come into their sight.
const NoticeEvery = wire.Second / 4

// Stones places each player's graves, and shows them. Players may have different ones,
// since nobody is shown those whom they ignore.
type Stones struct {
	Pack      *content.Pack
	Delve     *state.Delve // nil in the campaign
	Graveyard *state.Graveyard
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Fixtures  state.Fixtures
	Graves    *ecs.Store[state.Graves]
	Ghosts    *Ghosts
}

// Choose makes some graves those of a run's floor for good, if nobody has been on it yet.
func (s *Stones) Choose(graves []record.Grave) {
	run := &s.Delve.Run
	if s.Pack.Graves == nil || s.Delve.Finished() || !run.Untrodden() || run.GravesAt(run.Depth) != nil {
		return
	}
	for _, grave := range graves[:min(len(graves), s.Pack.Graves.PerFloor)] {
		run.Graves = append(run.Graves, record.RunGrave{ID: grave.ID, Depth: run.Depth})
	}
}

// Place gives a player who has just joined their graves. In a run, each has the place of
// its id among the floor's, so that a party sees them in the same places.
func (s *Stones) Place(e ecs.Entity, graves []record.Grave) {
	rules := s.Pack.Graves
	if len(graves) == 0 || rules == nil || s.Delve == nil && !rules.Campaign || s.Graves.Has(e) {
		return
	}
	if s.Graveyard.Spots == nil {
		s.Graveyard.Spots = s.findSpots(rules.PerFloor)
	}
	var placed state.Graves
	for i, grave := range graves {
		if s.Delve != nil {
			i = slices.Index(s.Delve.Run.GravesAt(s.Delve.Run.Depth), grave.ID)
		}
		if i >= 0 && i < len(s.Graveyard.Spots) {
			placed.List = append(placed.List, state.Grave{Grave: grave, At: s.Graveyard.Spots[i]})
		}
	}
	s.Graves.Add(e, placed)
}

// Notice tells players of the graves that they see for the first time.
func (s *Stones) Notice() {
	for e, graves := range s.Graves.All() {
		for i := range graves.List {
			if grave := &graves.List[i]; !grave.Noticed && s.Board.Sees(s.Bodies.At(e), grave.At) {
				grave.Noticed = true
				s.Out.Notify(e, s.describe(grave))
				s.Out.ViewChanged(e)
			}
		}
	}
}

// Describe adds to a player's view the graves in its sight, and names the ghost of one.
func (s *Stones) Describe(v *wire.View, e ecs.Entity) {
	graves := s.Graves.Get(e)
	if graves == nil {
		s.Ghosts.describe(v, nil)
		return
	}
	for i := range graves.List {
		if grave := &graves.List[i]; v.Sight.Has(grave.At) {
			v.Traces = append(v.Traces, s.trace(grave))
		}
	}
	s.Ghosts.describe(v, graves.List)
}

func (s *Stones) trace(grave *state.Grave) wire.Trace {
	if grave.Shown.Kind == "" {
		about := fmt.Sprintf("Killed by %s. %s", grave.Killer, Epitaph(s.Pack.Graves, &grave.Grave))
		grave.Shown = wire.Trace{Kind: wire.Headstone, At: grave.At, Glyph: '+', Name: grave.Name + s.Out.Words.Text("'s {grave}"), About: about}
	}
	return grave.Shown
}

func (s *Stones) describe(grave *state.Grave) wire.Grave {
	told := wire.Grave{
		At: grave.At, Name: grave.Name, Level: grave.Level, Killer: grave.Killer, Depth: grave.Depth,
		Delve: grave.Remains != nil, Epitaph: Epitaph(s.Pack.Graves, &grave.Grave).String(),
	}
	if told.Delve {
		told.Calling = s.Pack.Calling(grave.Remains.Calling).Name
	}
	return told
}

// beside is the grave that a player stands on or next to. If there is none, it tells them.
func (s *Stones) beside(e ecs.Entity) *state.Grave {
	if graves := s.Graves.Get(e); graves != nil {
		for i := range graves.List {
			if grave := &graves.List[i]; s.Bodies.At(e).Range(grave.At) <= 1 {
				return grave
			}
		}
	}
	s.Out.Refuse(e, wire.RefusedNotBeside, "There is no {grave} here.")
	return nil
}

// Read tells a player all of the grave beside them.
func (s *Stones) Read(e ecs.Entity) {
	grave := s.beside(e)
	if grave == nil {
		return
	}
	told := s.describe(grave)
	told.Read, told.When = true, grave.When
	told.Ghost, told.Quiet = s.Ghosts.offer(e, &grave.Grave)
	s.Out.Notify(e, told)
}

// Disturb wakes the ghost of the grave beside a player.
func (s *Stones) Disturb(e ecs.Entity) {
	if grave := s.beside(e); grave != nil {
		s.Ghosts.wake(e, grave)
	}
}
