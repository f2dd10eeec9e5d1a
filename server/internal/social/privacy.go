package social

import (
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Ignore changes whom the account ignores, and returns the list.
func (p *Presence) Ignore(ctx context.Context, r wire.Ignore) (wire.IgnoreList, error) {
	var err error
	if r.Name != "" {
		err = p.changePrivacy(ctx, func() error { return p.ignore(ctx, r) })
	}
	return wire.IgnoreList{Names: slices.Clone(p.privacy.Load().Ignored)}, err
}

func (p *Presence) ignore(ctx context.Context, r wire.Ignore) error {
	person, err := p.findOther(ctx, r.Name)
	switch {
	case err != nil:
		return err
	case person.Account == p.self.Account:
		return refuse(wire.RefusedYourself, "%s is one of your own characters.", person.Name)
	case r.Stop:
		return p.store.Unignore(ctx, p.self.Account, person.ID)
	}
	err = p.store.Ignore(ctx, p.self.Account, person.ID)
	if errors.Is(err, store.ErrIgnoresFull) {
		return refuse(wire.RefusedLimitReached, "You ignore %d players, which is the most. Stop ignoring one first.", store.MaxIgnored)
	}
	if err == nil {
		p.conn.Shun(person.ID)
	}
	return err
}

// SetWatchable says whether others may watch the account's characters.
func (p *Presence) SetWatchable(ctx context.Context, allow bool) error {
	return p.changePrivacy(ctx, func() error { return p.store.SetWatchable(ctx, p.self.Account, allow) })
}

// changePrivacy makes a change in the store, and brings it into force for all
// of the account's characters.
func (p *Presence) changePrivacy(ctx context.Context, change func() error) error {
	if err := p.spend(ordering); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	privacy, err := p.store.Privacy(ctx, p.self.Account)
	if err == nil {
		p.setPrivacy(privacy) // before the player has an answer, however slow the bus
		privacies(p.bus, p.self.Account).Publish(privacy)
	}
	return err
}

func (p *Presence) setPrivacy(privacy store.Privacy) {
	p.privacy.Store(&privacy)
	p.dropDisallowedWatchers()
}

// publishAlias tells those who ignore a person of the name that they now play
// under, which may be newer than the ignorers' own presences.
func (p *Presence) publishAlias(ctx context.Context) error {
	ignorers, err := p.store.Ignorers(ctx, p.self.Account)
	for _, account := range ignorers {
		aliases(p.bus, account).Publish(p.self.Name)
	}
	return err
}

// addAlias ignores another name of someone who is ignored.
func (p *Presence) addAlias(name string) {
	for {
		old := p.privacy.Load()
		if old.Ignores(name) {
			return
		}
		grown := *old
		grown.Aliases = append(slices.Clip(old.Aliases), name)
		if p.privacy.CompareAndSwap(old, &grown) {
			return
		}
	}
}

func (p *Presence) ignores(name string) bool { return p.privacy.Load().Ignores(name) }

func (p *Presence) unwanted(event wire.Event) bool {
	switch e := event.(type) {
	case wire.Chat:
		return p.ignores(e.From)
	case wire.Invitation:
		return p.ignores(e.From)
	}
	return false
}
