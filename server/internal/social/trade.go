package social

import (
	"context"

	"example.com/undercroft/game/wire"
)

// AskTrade asks another player to trade. Nobody learns from it that they are ignored.
func (p *Presence) AskTrade(ctx context.Context, name string) error {
	other, err := p.findOnline(ctx, name)
	if err != nil {
		return err
	}
	if p.ignores(other.Name) {
		return refuse(wire.RefusedIgnoring, "You are ignoring %s.", other.Name)
	}
	if err := p.spend(proposing); err != nil {
		return err
	}
	theirs, err := p.store.Privacy(ctx, other.Account)
	if err == nil {
		p.conn.AskTrade(other.ID, !theirs.Ignores(p.self.Name))
	}
	return err
}
