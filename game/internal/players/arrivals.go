package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/adventurers"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/duels"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// Arrivals brings characters into the zone.
type Arrivals struct {
	Floor      *content.Floor
	Clock      state.Clock
	Out        *outbox.Outbox
	Healths    state.Healths
	Players    state.Players
	Records    *Records
	Vitals     *combat.Vitals
	Safety     *combat.Safety
	Deaths     *combat.Deaths
	Ground     combat.Ground
	Bags       *goods.Bags
	Trades     *goods.Trades
	Guardian   *minds.Guardian
	Quests     *quests.Quests
	Experience *quests.Experience
	Charts     *travel.Charts
	Walks      *travel.Walks
	Duels      *duels.Duels
	Companions *adventurers.Companions
}

// Join brings a character in, and returns its body. If it is here already, its
// player takes over the body as it stands.
func (a *Arrivals) Join(c *record.Character) ecs.Entity {
	if e, here := a.Players.ByID[c.ID]; here {
		a.resume(e)
		return e
	}
	a.Guardian.Tend(c)
	e := a.Records.load(c)
	a.Charts.LookAround(e)
	a.announce(e, c.Name)
	a.noteProgress(e)
	if a.Healths.Alive(e) {
		a.Safety.Arrive(e)
		a.Ground.Arrive(e)
	} else {
		a.Deaths.Load(e, c.Recap)
	}
	a.Companions.Arrive(e)
	a.Experience.LevelUp(e) // the pack may ask less for a level than it did
	a.introduceFloor(e)
	a.Out.AllChanged() // views count the players
	a.Out.Answer(e)
	return e
}

func (a *Arrivals) announce(e ecs.Entity, name string) {
	a.Out.Report(e, wire.ZoneEvent{Topic: wire.Presence, Verb: "joined"})
	a.Out.TellOthers(e, wire.Plain, "%s arrives.", name)
}

// introduceFloor comes after the quests that an arrival ends and begins, which would push it out of a short log.
func (a *Arrivals) introduceFloor(e ecs.Entity) {
	if a.Floor.Intro != "" {
		a.Out.Tell(e, wire.Plain, "%s", a.Floor.Intro)
	}
	if a.Floor.Duels {
		a.Out.Tell(e, wire.System, "Two players may fight here if both agree: see /duel.")
	}
	if boss := a.Guardian.Absent(); boss != "" {
		a.Out.Tell(e, wire.Plain, "%s is beaten. /rematch asks for another fight.", phrase.Capital(boss))
	}
}

// noteProgress takes note of how far a player has come.
func (a *Arrivals) noteProgress(e ecs.Entity) {
	c := a.Players.Record(e)
	if c.Deepest == 0 {
		a.Bags.Outfit(e)
		a.Vitals.Fill(e, nil)
	}
	if here := a.Floor.Address(); !record.HasReached(c, here) {
		c.Deepest = max(c.Deepest, 1) // even in a branch, for zero means a new character
		record.Earn(c, a.Floor, record.FloorProgress{Reached: true})
		if here != wire.Entrance() {
			a.Out.Announce("%s reached %s.", c.Name, a.Floor.Where(a.Out.Words))
		}
		a.Out.Save(e)
	}
	a.Quests.CatchUp(e)
}

// resume hands a body to a new link, which numbers its intents afresh.
func (a *Arrivals) resume(e ecs.Entity) {
	a.Clock.Stop(e, state.AlarmLinger)
	a.Trades.Cancel(e) // whoever has taken over has not seen what was agreed
	a.Duels.Leave(e)
	a.Walks.Stop(e)
	p := a.Players.Get(e)
	p.Away, p.Answered, p.Queue = false, 0, nil
	a.Out.BodyChanged(e)
	a.Out.Answer(e)
}
