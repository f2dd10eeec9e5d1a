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
func (sess *Session) Admit(ctx context.Context, account store.AccountID) error {
	// Noted first, so that a ban made meanwhile is either read here or finds the session.
	sess.account.Store(int64(account))
	if sess.member().role != wire.NoRole {
		sess.exempt.Store(true)
		return nil
	}
	return sess.admitWithoutRole(ctx)
}

func (sess *Session) admitWithoutRole(ctx context.Context) error {
	switch ban, err := sess.sanction(ctx, store.Ban); {
	case err != nil:
		return err
	case ban != nil:
		sess.banned.Store(true)
		return &wire.Farewell{Reason: sanctionNotice(*ban)}
	}
	closed, reason, err := sess.service.cfg.Store.Maintenance(ctx)
	if closed {
		return maintenanceFarewell(reason)
	}
	return err
}

// Banned reports whether a ban has turned the link away, or ended it.
func (sess *Session) Banned() bool { return sess.banned.Load() }

// readmit holds those who have lost their role to the bans and the maintenance
// that it spared them. What cannot be read now is read next time.
func (svc *Service) readmit(ctx context.Context) {
	staff := svc.cfg.Staff.current()
	for _, sess := range svc.listSessions() {
		if !sess.exempt.Load() || staff[sess.key].role != wire.NoRole {
			continue
		}
		err := sess.admitWithoutRole(ctx)
		farewell, barred := errors.AsType[*wire.Farewell](err)
		if barred {
			sess.client.Expel(farewell)
		}
		sess.exempt.Store(err != nil && !barred)
	}
}

// MaySpeak refuses a player who is muted.
func (sess *Session) MaySpeak(ctx context.Context) error {
	mute, err := sess.sanction(ctx, store.Mute)
	if mute != nil {
		return refuse(wire.RefusedMuted, "%s", sanctionNotice(*mute))
	}
	return err
}

// sanction returns the longest that falls on the link, or nil.
func (sess *Session) sanction(ctx context.Context, penalty store.Penalty) (*store.Sanction, error) {
	all, err := sess.service.cfg.Store.Sanctions().On(ctx, penalty, accountSubject(store.AccountID(sess.account.Load())), sess.key)
	if i := slices.IndexFunc(all, func(s store.Sanction) bool { return sess.matches(recipientsOf(s)) }); i >= 0 {
		return &all[i], nil
	}
	return nil, err
}
