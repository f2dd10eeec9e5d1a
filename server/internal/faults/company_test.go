package faults

import (
	"context"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// perishSlot has the ability that kills its user.
const perishSlot = 1

func sameParty(a, b wire.Party) bool {
	return a.ID == b.ID && a.Rule == b.Rule && slices.EqualFunc(a.Members, b.Members, func(a, b wire.Member) bool { return a.ID == b.ID })
}

// changeParty leaves the bot's party, or has another join it. It then tells everyone, as the social layer would.
func (b *bot) changeParty(*wire.View) action {
	n, guest, leaves := b.link.node, pick(b, b.sim.bots), len(b.party.Members) > 0 && b.chance(15)
	rule := pick(b, []wire.LootRule{wire.NeedGreed, wire.NeedGreed, wire.MasterLoot})
	if guest == b || len(guest.party.Members) > 0 && !leaves {
		return b.finish(nil)
	}
	return b.finish(b.request("changes its party", func(ctx context.Context) error {
		return n.query(ctx, "party of "+b.name, func() error {
			defer b.sim.readParties()
			if leaves {
				_, _, err := n.db.Parties().Leave(ctx, b.id)
				return err
			}
			return recruit(ctx, n.db, b.id, guest.id, rule)
		})
	}))
}

func recruit(ctx context.Context, db *store.Store, leader, guest wire.CharacterID, rule wire.LootRule) error {
	if err := db.Parties().Invite(ctx, leader, guest); err != nil {
		return err
	}
	if _, err := db.Parties().Accept(ctx, guest, leader); err != nil {
		return err
	}
	_, err := db.Parties().SetLootRule(ctx, leader, rule)
	return err
}

// formParties starts the bots in two parties, but for two who are on their own.
func (s *simulation) formParties() {
	for party := range slices.Chunk(s.bots[2:], botCount/2-1) {
		for _, guest := range party[1:] {
			if err := recruit(s.t.Context(), s.db, party[0].id, guest.id, wire.NeedGreed); err != nil {
				s.t.Fatal(err)
			}
		}
	}
	s.readParties()
}

func (s *simulation) readParties() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, b := range s.bots {
		roster, err := s.db.Parties().Of(context.Background(), b.id)
		if err != nil {
			s.fail("%s's party cannot be read: %v", b.name, err)
		}
		b.party = roster.Party
	}
}

// mates lists the others of the bot's party who are in the world.
func (b *bot) mates() []*bot {
	return slices.DeleteFunc(slices.Clone(b.sim.bots), func(o *bot) bool {
		return o == b || len(b.party.Members) == 0 || o.party.ID != b.party.ID || o.link == nil || o.link.view == nil
	})
}

// follow goes to one of the party.
func (b *bot) follow(*wire.View) action {
	mates := b.mates()
	if len(mates) == 0 {
		return b.finish(nil)
	}
	l, zone := b.link, pick(b, mates).link.view.Zone
	return b.finish(func() { l.Follow(zone) })
}

// startRun begins a delve, or joins the party's.
func (b *bot) startRun(*wire.View) action {
	l, ask := b.link, wire.StartRun{Party: true, Daily: b.chance(20)}
	ask.Join = slices.ContainsFunc(b.mates(), func(o *bot) bool { return o.link.view.Run != nil && o.link.view.Zone.Depth == 1 })
	return b.finish(b.request("starts a run", func(ctx context.Context) error {
		entry, err := l.node.runs.Prepare(ctx, b.account, b.id, ask)
		if err != nil {
			return err
		}
		return l.transfer("enlists", func(ctx context.Context) error { return entry.Take(ctx, b.id, b.name) })
	}))
}

func (l *link) transfer(what string, change func(context.Context) error) error {
	return l.Transfer(func(ctx context.Context) error { return l.node.fallibleQuery(ctx, what+" "+l.bot.name, change) })
}

// delve is a turn in a run, which ends in a win, a death or giving up.
func (b *bot) delve() action {
	l := b.link
	v := l.view
	switch foes := actors(v, wire.Creature); {
	case v.Run.Over:
		return b.request("leaves a run", func(context.Context) error {
			return l.transfer("discharges", func(ctx context.Context) error { return l.node.runs.Leave(ctx, b.id) })
		})
	case v.Run.Won || b.sim.budget == 0 || b.chance(2):
		return b.send(wire.Intent{Kind: wire.GiveUp})
	case v.Run.Stopped || v.Self.Death != nil:
		return nil
	case b.chance(3):
		return b.send(wire.Intent{Kind: wire.Cast, Slot: perishSlot})
	case len(foes) > 0:
		return b.walkTo(foes[0].At)
	}
	return b.send(wire.Intent{Kind: wire.Descend})
}
