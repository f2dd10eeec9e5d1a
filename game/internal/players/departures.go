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
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// Departures takes players out of the zone.
type Departures struct {
	Pack     *content.Pack
	Floor    *content.Floor
	Clock    state.Clock
	Out      *outbox.Outbox
	Players  state.Players
	Records  *Records
	Windups  *combat.Windups
	Rolls    *goods.Rolls
	Guardian *minds.Guardian
	Spawner  *minds.Spawner
	Mover    *travel.Mover
	Walks    *travel.Walks
	Duels    *duels.Duels

	Companions *adventurers.Companions
}

// Quit takes a player out of the game or, in a fight, lets their body linger.
func (d *Departures) Quit(e ecs.Entity) {
	if d.Players.Get(e).InCombat {
		d.Linger(e)
	} else {
		d.Leave(e)
	}
}

// Linger leaves a body standing for a while, so that pulling the plug is no way
// out of a fight.
func (d *Departures) Linger(e ecs.Entity) {
	if p := d.Players.Get(e); !p.Away {
		p.Away, p.Queue = true, nil
		d.Walks.Stop(e)
		d.Clock.After(d.Pack.Player.Linger, e, state.AlarmLinger)
		d.Out.BodyChanged(e)
	}
}

// Leave takes a player out of the game.
func (d *Departures) Leave(e ecs.Entity) { d.remove(e, nil) }

// HandOver takes a player out on their way to another zone.
func (d *Departures) HandOver(event state.Departure) {
	if d.Players.Has(event.Player) {
		d.remove(event.Player, &event.To)
	}
}

func (d *Departures) remove(e ecs.Entity, to *state.Destination) {
	d.Duels.Leave(e)
	d.Rolls.Withdraw(e)
	d.Windups.Abandon(e)
	c := d.Records.Save(e)
	left := outbox.Departure{Character: c}
	if to != nil {
		onward, floor := record.Clone(&c), d.Pack.FloorAt(to.Zone.Floor())
		if d.Floor.LeadsDownTo(floor) {
			d.Guardian.Pass(&onward)
		}
		record.SetFloor(&onward, floor)
		onward.At, onward.Arrival, onward.Side = to.At, to.How, to.Side
		left.Onward, left.Copy = &onward, to.Zone.Copy
	}
	d.Out.Left = append(d.Out.Left, left)
	d.Out.Report(e, wire.ZoneEvent{Topic: wire.Presence, Verb: "left"})
	d.Out.TellOthers(e, wire.Plain, "%s leaves.", c.Name)
	d.Companions.Withdraw(e)
	d.Spawner.Disown(e)
	d.Mover.Remove(e)
	delete(d.Players.ByID, c.ID)
	d.Out.Forget(c.ID)
	d.Out.AllChanged() // views count the players
}
