package session

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/beat"
)

const (
	// reviewEvery is how long it may take for someone who is off the list to be put out.
	reviewEvery = time.Second
	// ticketWithin bounds what must be stored even if the client has gone.
	ticketWithin = 3 * time.Second
)

// answerIfLetIn is the one check of a private server, for every door. A request is refused
// to an outsider unless it is named here.
func (s *Session) answerIfLetIn(ctx context.Context, request wire.Request) (wire.Reply, error) {
	err := s.ticket.Check(ctx, s.account())
	switch r := request.(type) {
	case wire.Hello, wire.Redeem, wire.Leave, wire.CodeShown, wire.WhoAmI, wire.ListCommands, wire.Command:
		return s.answer(ctx, request)
	case wire.AskExport:
		if r.Code != "" { // which is checked as Redeem's is
			return s.answer(ctx, request)
		}
	}
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, request)
}

// asOutsider returns the refusal that err is, if that keeps the link out of a private server.
func asOutsider(err error) (*wire.Refusal, bool) {
	refusal, ok := errors.AsType[*wire.Refusal](err)
	return refusal, ok && refusal.Private
}

// acceptInvitation lets the link in if a code is an invitation, and reports whether it is.
func (s *Session) acceptInvitation(ctx context.Context, claim account.Claim) (bool, error) {
	invitation, err := s.hub.cfg.Accounts.FindInvitation(ctx, claim)
	if invitation == 0 {
		return false, err
	}
	if err := s.ticket.Accept(ctx, invitation); err != nil {
		return true, err
	}
	s.hub.logActivity("invitation given", "invitation", invitation, "key", s.identity.Key, "addr", s.identity.Addr)
	return true, nil
}

// mayOpen turns the link away from the account of a code, before the code is used.
func (s *Session) mayOpen(ctx context.Context, id account.ID) error {
	if err := s.ticket.MayOpen(ctx, id); err != nil {
		return err
	}
	return s.admin.Admit(ctx, id)
}

// checkNewAccount gives the link's pass to an account that it has just made, even
// if the client has gone.
func (s *Session) checkNewAccount(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), ticketWithin)
	defer cancel()
	return s.ticket.Check(ctx, s.account())
}

// closeTicket lets a guest who made no character use their invitation again.
func (s *Session) closeTicket() {
	ctx, cancel := context.WithTimeout(context.Background(), ticketWithin)
	defer cancel()
	if err := s.ticket.Close(ctx); err != nil {
		s.hub.logFailure("returning an unused invitation", err)
	}
}

// enforceGuestList puts out whoever is no longer on the list, until ctx is cancelled.
func (h *Hub) enforceGuestList(ctx context.Context) {
	for range beat.Every(ctx, reviewEvery) {
		h.reviewTickets(ctx)
	}
}

// reviewTickets leaves what cannot be read now for the next time.
func (h *Hub) reviewTickets(ctx context.Context) {
	policy, err := h.cfg.Store.GuestList().Policy(ctx)
	if err != nil || !policy.Private {
		return
	}
	var sessions []*Session
	h.each(func(s *Session) { sessions = append(sessions, s) })
	for _, s := range sessions {
		if refusal, out := asOutsider(s.ticket.Review(ctx, policy.Revision)); out {
			adminClient{s}.Expel(&wire.Farewell{Reason: refusal.Reason})
		}
	}
}
