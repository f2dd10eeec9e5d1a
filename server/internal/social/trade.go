package social

import (
	"context"

	"example.com/undercroft/game/wire"
)

// AskTrade asks another player to trade. Nobody learns from it that they are ignored.
func (p *Presence) AskTrade(ctx context.Context, name string) error {
	return p.propose(ctx, name, proposing, p.conn.AskTrade)
}

// AskDuel challenges another player, likewise.
func (p *Presence) AskDuel(ctx context.Context, name string) error {
	return p.propose(ctx, name, challenging, p.conn.AskDuel)
}

// propose passes a proposal on to the zone, which is told whether the other would hear it.
func (p *Presence) propose(ctx context.Context, name string, rate limit, send func(to wire.CharacterID, heard bool)) error {
	other, err := p.findOnline(ctx, name)
	if err != nil {
		return err
	}
	if p.ignores(other.Name) {
		return refuse(wire.RefusedIgnoring, "You are ignoring %s.", other.Name)
	}
	if err := p.spend(rate); err != nil {
		return err
	}
	theirs, err := p.store.Privacy(ctx, other.Account)
	if err == nil {
		send(other.ID, !theirs.Ignores(p.self.Name))
	}
	return err
}
