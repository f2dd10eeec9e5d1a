package runs

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// gathered is how near the stairs a member must be for nobody to wait for them.
const gathered = 4

// Charts keeps what each player knows of the floor.
type Charts interface {
	Reveal(e ecs.Entity, tiles []wire.Point)
}

// Stairs takes the party off the floor, and notes the fall of the boss who bars the way.
type Stairs struct {
	Pack    *content.Pack
	Ways    []delve.Way
	Delve   *state.Delve
	Zone    *state.Zone
	Clock   state.Clock
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Healths state.Healths
	Players state.Players
	Charts  Charts
	Members *Members
}

// Take has a player ask to leave by the stairs on which they stand. Review does the rest.
func (s *Stairs) Take(e ecs.Entity, stairs terrain.Exit) {
	switch d := s.Delve; {
	case stairs.Way == wire.Up:
		s.Out.Refuse(e, wire.RefusedNoWay, "There is no way back up in {a delve}.")
	case s.Zone.Outage:
		s.Out.Refuse(e, wire.RefusedUnavailable, "The way is shut while the server cannot save. Try again soon.")
	case d.Leaver != e || d.LeaveBy != stairs.At:
		d.Leaver, d.LeaveBy, d.LeaveAt = e, stairs.At, s.Clock.Now()+s.Pack.Delve.Gather
		if !s.due() {
			s.Out.TellAll(wire.Warning, "%s waits on the {stairs} to %s. All go in %v, or once all are there.",
				s.Players.Record(e).Name, s.destination(), s.Pack.Delve.Gather.Duration())
		}
	}
}

// Waiting reports whether someone has asked to leave, and the party has yet to.
func (s *Stairs) Waiting() bool { return s.Delve.Leaver != 0 }

func (s *Stairs) chosen() delve.Way {
	stairs, _ := s.Board.Map.ExitAt(s.Delve.LeaveBy)
	return s.Ways[slices.IndexFunc(s.Ways, func(way delve.Way) bool { return way.Side == stairs.Side })]
}

func (s *Stairs) destination() string {
	if way := s.chosen(); !way.Ends {
		return s.Pack.Themes.Get(way.Leg.Theme).Name
	}
	return s.Out.Words.Text("the end of the {delve}")
}

// due reports whether the party has gathered, or has been waited for long enough.
func (s *Stairs) due() bool {
	for e, p := range s.Players.All() {
		if playing(p, s.Healths, e) && s.Bodies.At(e).Range(s.Delve.LeaveBy) > gathered {
			return s.Clock.Now() >= s.Delve.LeaveAt
		}
	}
	return true
}

// ReviewBoss notes that the boss has fallen, which may win the run.
func (s *Stairs) ReviewBoss() {
	d := s.Delve
	leg := record.PresentLeg(&d.Run)
	if d.Finished() || s.Zone.Guardian == 0 || leg.BossSlain || s.Healths.Alive(s.Zone.Guardian) {
		return
	}
	leg.BossSlain, d.Urgent = true, true
	s.Out.AllChanged()
	if d.Run.WonOn == 0 && delve.Decides(s.Pack, &d.Run) {
		d.Run.WonOn, d.Run.WonIn = d.Run.Depth, record.TimeOf(&d.Run)
		for e := range s.Players.All() {
			s.Out.Reach(e, outbox.Milestone{Kind: outbox.Won, Played: d.Run.WonIn})
		}
		s.Out.TellAll(wire.Good, "The {delve} is won! One {stair|{stairs}} ends it. The other goes on down, and the win is yours either way.")
	}
}

// Review lets the party leave if it is time, and shows both stairs to whoever has found one.
func (s *Stairs) Review() {
	d := s.Delve
	if d.Frozen() {
		return
	}
	s.showBoth()
	switch {
	case !s.Waiting():
	case !s.Healths.Alive(d.Leaver) || s.Bodies.At(d.Leaver) != d.LeaveBy || s.Zone.Outage:
		d.Leaver = 0
		s.Out.TellAll(wire.Plain, "Nobody goes down just yet.")
	case !s.due():
	case s.chosen().Ends:
		s.Out.TellAll(wire.Good, "You leave the {delve}, and have won it.")
		s.Members.end(wire.Won)
	default:
		s.Members.descend(s.chosen().Leg)
	}
}

func (s *Stairs) showBoth() {
	m := s.Board.Map
	fork, _ := m.Stairs(wire.Down, content.Fork)
	for e, p := range s.Players.All() {
		if p.Chart.At(m.Down).Walkable() != p.Chart.At(fork).Walkable() {
			between, _ := s.Board.Paths.Far(m.Down, func(at wire.Point) bool { return at == fork }, nil)
			s.Charts.Reveal(e, append([]wire.Point{m.Down, fork}, between...))
		}
	}
}
