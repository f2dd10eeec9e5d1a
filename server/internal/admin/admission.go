package admin

import (
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Admit returns a *wire.Farewell if a ban or maintenance keeps the link out.
// The account is zero for a stranger. Whoever has a role always gets in.
func (v *Visitor) Admit(ctx context.Context, account store.AccountID) error {
	// Noted first, so that a ban made meanwhile is either read here or finds the visitor.
	v.account.Store(int64(account))
	if v.member().role != wire.NoRole {
		v.spared.Store(true)
		return nil
	}
	return v.admitWithoutRole(ctx)
}

func (v *Visitor) admitWithoutRole(ctx context.Context) error {
	switch ban, err := v.sanction(ctx, store.Ban); {
	case err != nil:
		return err
	case ban != nil:
		v.banned.Store(true)
		return &wire.Farewell{Reason: sentence(*ban)}
	}
	closed, reason, err := v.office.cfg.Store.Maintenance(ctx)
	if closed {
		return maintenanceFarewell(reason)
	}
	return err
}

// Banned reports whether a ban has turned the link away, or ended it.
func (v *Visitor) Banned() bool { return v.banned.Load() }

// readmit holds those who have lost their role to the bans and the maintenance
// that it spared them. What cannot be read now is read next time.
func (o *Office) readmit(ctx context.Context) {
	staff := o.cfg.Staff.current()
	for _, v := range o.present() {
		if !v.spared.Load() || staff[v.key].role != wire.NoRole {
			continue
		}
		err := v.admitWithoutRole(ctx)
		farewell, barred := errors.AsType[*wire.Farewell](err)
		if barred {
			v.client.Expel(farewell)
		}
		v.spared.Store(err != nil && !barred)
	}
}

// MaySpeak refuses a player who is muted.
func (v *Visitor) MaySpeak(ctx context.Context) error {
	mute, err := v.sanction(ctx, store.Mute)
	if mute != nil {
		return refuse("%s", sentence(*mute))
	}
	return err
}

// sanction returns the longest that falls on the link, or nil.
func (v *Visitor) sanction(ctx context.Context, penalty store.Penalty) (*store.Sanction, error) {
	all, err := v.office.cfg.Store.SanctionsOn(ctx, penalty, accountSubject(store.AccountID(v.account.Load())), v.key)
	if i := slices.IndexFunc(all, func(s store.Sanction) bool { return v.among(audienceOf(s)) }); i >= 0 {
		return &all[i], nil
	}
	return nil, err
}
