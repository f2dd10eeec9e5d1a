package runs

import (
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Guide tells players how their run stands and what to do next, in views and in the log.
type Guide struct {
	Pack    *content.Pack
	Delve   *state.Delve
	Zone    *state.Zone
	Clock   state.Clock
	Out     *outbox.Outbox
	Healths state.Healths
	Players state.Players

	shown    *wire.RunState // that views share
	bossGoal string
	goals    map[string]string // by template
}

// ExitsOf says where the ways off a run's floor lead.
func ExitsOf(pack *content.Pack, run *record.Run, ways []delve.Way) (exits []wire.Exit) {
	for _, way := range ways {
		exit := wire.Exit{Way: wire.Down, Side: way.Side, Ends: true, To: wire.FloorAddress{Depth: run.Depth}, Floor: "The way out"}
		if leg := way.Leg; !way.Ends {
			exit = wire.Exit{
				Way: wire.Down, Side: way.Side, To: wire.FloorAddress{Depth: run.Depth + 1}, Floor: pack.Themes.Get(leg.Theme).Name,
				Level:  pack.LevelAt(pack.Delve.CreatureLevel, run.Depth+1, run.Rank),
				Danger: pack.Modifiers.Get(leg.Danger).Named(), Prize: pack.Modifiers.Get(leg.Prize).Named(), Boss: delve.BossName(pack, leg.Boss),
			}
		}
		exits = append(exits, exit)
	}
	return exits
}

// Describe adds the run to a view that is otherwise whole.
func (s *Guide) Describe(v *wire.View, viewer ecs.Entity) {
	v.Run = s.state()
	if viewer == 0 {
		return
	}
	v.Self.Wounds, v.Self.Goal = s.Healths.Get(viewer).Wounds, s.goal(v)
	if death := v.Self.Death; death != nil {
		death.Place, death.WakeAt, death.Raisable = "", 0, death.Raisable && !v.Run.Over
	}
}

// state is made anew only when it has changed.
func (s *Guide) state() *wire.RunState {
	d, run := s.Delve, &s.Delve.Run
	countdown, won, over := int((d.Countdown+wire.Second-1)/wire.Second), run.WonOn > 0, run.Outcome != ""
	if was := s.shown; was != nil && was.HunterAt == d.HunterAt && was.Stopped == d.Stopped && was.Countdown == countdown && was.Won == won && was.Over == over &&
		was.Accompanied == run.Accompanied {
		return was
	}
	s.shown = &wire.RunState{
		ID: run.ID, Daily: run.Daily, Rank: run.Rank, Omens: delve.Omens(s.Pack, run), Floors: s.Pack.Delve.Floors,
		Began: s.Clock.Now() - record.TimeOf(run), HunterAt: d.HunterAt, Stopped: d.Stopped, Countdown: countdown, Won: won, Over: over,
		Accompanied: run.Accompanied,
	}
	if run.Daily == "" {
		s.shown.Seed = run.Code
	}
	return s.shown
}

func (s *Guide) goal(v *wire.View) string {
	found := slices.ContainsFunc(v.Exits, func(exit wire.Exit) bool { return exit.Found })
	switch build, boss := v.Self.Sheet.Build, s.Healths.Alive(s.Zone.Guardian); {
	case v.Run.Over:
		return s.worded("The {delve} is over")
	case v.Self.Death != nil:
		return s.worded("Wait to be raised, or for the {stairs}")
	case build != nil && build.Waiting > 0 && !v.Self.Marks.Has(wire.InCombat):
		return s.worded("Choose {a boon}")
	case boss && s.bossGoal == "":
		s.bossGoal = "Find and slay " + phrase.The(delve.BossName(s.Pack, s.Pack.Stage.Boss.ID))
		return s.bossGoal
	case boss:
		return s.bossGoal
	case s.Delve.Hunter != 0:
		return s.worded("Hunted! Get to the {stairs} down")
	case found && v.Exits[0].Ends:
		return s.worded("End the {delve}, or go deeper (>)")
	case found:
		return s.worded("Choose your {stairs} down (>)")
	}
	return s.worded("Explore (o) for the {stairs} down")
}

// worded fills in a goal once, since one is read for every view.
func (s *Guide) worded(goal string) string {
	if s.goals[goal] == "" {
		if s.goals == nil {
			s.goals = map[string]string{}
		}
		s.goals[goal] = s.Pack.Words.Text(goal)
	}
	return s.goals[goal]
}

// welcome tells someone who arrives what is different about the floor, and on the first, about a run.
func (s *Guide) welcome(e ecs.Entity) {
	run, rules := &s.Delve.Run, s.Pack.Delve
	leg := record.PresentLeg(run)
	if run.Depth == 1 {
		s.Out.Tell(e, wire.Speech, "One life, {%d floors}. Find the {stairs} down, and slay what bars {them|the {stairs}}.", rules.Floors)
		if rules.WoundPercent > 0 {
			s.Out.Tell(e, wire.Speech, "Every hit leaves a wound, which lowers your maximum %s until it is mended.", s.Pack.HealthWord())
		}
		var names []string
		for _, omen := range delve.Omens(s.Pack, run) {
			names = append(names, omen.Name)
		}
		if names != nil {
			s.Out.Tell(e, wire.Warning, "{Omens}: %s.", strings.Join(names, ", "))
		}
	}
	if danger := s.Pack.Modifiers.Get(leg.Danger); danger != nil {
		s.Out.Tell(e, wire.Warning, "Danger: %s. %s", danger.Name, danger.About)
	}
	if prize := s.Pack.Modifiers.Get(leg.Prize); prize != nil {
		s.Out.Tell(e, wire.Good, "Prize: %s. %s", prize.Name, prize.About)
	}
	if run.Accompanied && !s.Players.Record(e).Companion.Hired {
		s.Out.Tell(e, wire.Warning, "This {delve} has had {a companion}, so it is off the boards.")
	}
	if leg.Restarts > 0 {
		s.Out.Tell(e, wire.System, "This {floor} has begun again, with what you had at its start and the wounds taken since.")
	}
}
