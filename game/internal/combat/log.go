package combat

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Log puts hits and heals into words and events, for those whom they concern.
type Log struct {
	Pack    *content.Pack
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Healths state.Healths
	Players state.Players
	Book    *Book

	Adventurers state.Adventurers
}

// hit tells the two sides, and whoever else has the victim as their target.
func (l *Log) hit(e ecs.Entity, h Hit) {
	attacker, stop := h.From.Entity, "."
	if h.Critical {
		stop = ". Critical!"
	}
	l.publish(e, h.From, h.Lurer, wire.CombatEvent{
		Kind: wire.CombatHit, Ability: l.Pack.AbilityName(h.Ability), Amount: h.Amount, Class: h.Class,
		Critical: h.Critical, Opening: h.Opening, Killed: !l.Healths.Alive(e),
	})
	l.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "hit", Other: wire.EntityID(attacker), Detail: h.Ability, Amount: h.Amount})
	switch ability, player := l.Pack.AbilityName(h.Ability), l.Players.Has(e); {
	case player && h.Amount == 0:
		l.Out.Tell(e, wire.Plain, "%s does you no harm.", ability)
	case player && h.Class == wire.ByShove:
		l.Out.Tell(e, wire.Bad, "The impact hurts you for %d.", h.Amount)
	case h.Class == wire.ByShove:
		l.Out.Tell(cmp.Or(h.Lurer, attacker), wire.Plain, "The impact hurts %s for %d.", l.Bodies.The(e), h.Amount)
	case h.Lurer != 0 && h.From.Cause == nil:
		l.Out.Tell(h.Lurer, wire.Good, "%s's %s catches %s for %d%s", l.Bodies.Subject(attacker), ability, l.Bodies.The(e), h.Amount, stop)
	case player && h.From.Cause != nil:
		l.Out.Tell(e, wire.Bad, "You take %d from %s.", h.Amount, h.From.Name)
	case h.From.Cause != nil:
		l.Out.Tell(attacker, wire.Plain, "%s takes %d from %s.", l.Bodies.Subject(e), h.Amount, h.From.Cause.Name)
	case player && h.Direct && l.Bodies.Has(attacker) && (h.Class != wire.ByBlow || l.Pack.Abilities.Get(h.Ability).Area != nil):
		l.Out.Tell(e, wire.Bad, "%s's %s catches you for %d%s", l.Bodies.Subject(attacker), ability, h.Amount, stop)
	case player && h.Direct && l.Bodies.Has(attacker):
		l.Out.Tell(e, wire.Bad, "%s hits you for %d%s", l.Bodies.Subject(attacker), h.Amount, stop)
	case player:
		l.Out.Tell(e, wire.Bad, "%s hurts you for %d%s", ability, h.Amount, stop)
	case l.Book.IsAttack(attacker, h.Ability):
		l.Out.Tell(attacker, wire.Plain, "You hit %s for %d%s", l.Bodies.The(e), h.Amount, stop)
	case h.Direct:
		l.Out.Tell(attacker, wire.Plain, "Your %s hits %s for %d%s", ability, l.Bodies.The(e), h.Amount, stop)
	default:
		l.Out.Tell(attacker, wire.Plain, "%s suffers %d from your %s.", l.Bodies.Subject(e), h.Amount, ability)
	}
	if l.Players.Has(e) && attacker != e && l.Players.Has(attacker) {
		l.Out.Tell(attacker, wire.Plain, "Your %s hits %s for %d%s", l.Pack.AbilityName(h.Ability), l.Bodies.The(e), h.Amount, stop)
	}
	if h.Direct && l.Players.Has(h.From.Striker()) {
		for witness := range l.Board.Witnesses(l.Bodies.At(e)) {
			if witness != attacker && l.Players.Get(witness).Target == e {
				l.Out.Tell(witness, wire.Plain, "%s hits %s for %d%s", h.From.Name, l.Bodies.The(e), h.Amount, stop)
			}
		}
	}
}

func (l *Log) heal(e ecs.Entity, restored int, ability string, from state.Source) {
	if restored > 0 {
		l.publish(e, from, 0, wire.CombatEvent{Kind: wire.CombatHeal, Ability: l.Pack.AbilityName(ability), Amount: restored})
	}
	l.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "healed", Other: wire.EntityID(from.Entity), Detail: ability, Amount: restored})
	switch {
	case l.Bodies.Hostile(e) && from.Entity != e:
		l.Out.TellOthers(e, wire.Plain, "%s heals %s.", phrase.Capital(from.Name), l.Bodies.The(e))
	case from.Entity != e && from.Name != l.Bodies.An(e):
		if restored == 0 && !l.Players.Has(from.Entity) { // a summon that heals all the time
			return
		}
		l.Out.Tell(from.Entity, wire.Good, "You heal %s for %d.", l.Bodies.The(e), restored)
		l.Out.Tell(e, wire.Good, "%s heals you for %d.", phrase.Capital(from.Name), restored)
	case restored > 0:
		l.Out.Tell(e, wire.Good, "%s restores %d %s.", l.Pack.AbilityName(ability), restored, l.Pack.HealthWord())
	case !cmp.Or(l.Pack.Abilities.Get(ability), new(spell.Ability)).Implicit:
		l.Out.Tell(e, wire.Plain, "You are unhurt.")
	}
}

const (
	maxHits = 8 // on a death screen
	earlier = "earlier hits"
)

// remember adds a hit to a player's list, which adds up to the health that is
// missing, and to more only by what a killing blow had to spare. The oldest hits
// make way for what has healed since, and those that do not fit on the list are
// summed up in its first line.
func (l *Log) remember(p *state.Player, missing int, h Hit) {
	if h.Lost == 0 {
		return
	}
	keep := 0
	for ; keep < min(len(p.Hits), maxHits-2); keep++ {
		older := p.Hits[len(p.Hits)-1-keep]
		if older.Source == earlier || older.Amount > missing {
			break
		}
		missing -= older.Amount
	}
	p.Hits = append(p.Hits[len(p.Hits)-keep:], wire.Hit{Source: h.From.Name, Ability: l.Pack.AbilityName(h.Ability), Amount: h.Amount, Class: h.Class})
	if missing > 0 {
		p.Hits = slices.Insert(p.Hits, 0, wire.Hit{Source: earlier, Amount: missing})
	}
}
