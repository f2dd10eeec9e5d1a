package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

// officeEnd is the session as the admins' office sees it.
type officeEnd struct{ s *Session }

func (o officeEnd) Deliver(update wire.Update) { o.s.mail.Deliver(update) }

func (o officeEnd) Revoked(id account.ID, key string) { o.s.evict(id, key) }

func (o officeEnd) Merged(from, into account.ID) { o.s.followMerge(from, into) }

// Expel does not wait for the door to close the session, which it cannot do
// while it is held up in a write.
func (o officeEnd) Expel(farewell *wire.Farewell) {
	s := o.s
	s.mail.End(farewell)
	s.expulsion.Do(func() {
		close(s.expelled)
		go func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.line.Leave(true)
			s.vanish()
		}()
	})
}

// Expelled is closed once an admin has ended the link. A door should then wait
// no longer for a client that has stopped reading.
func (s *Session) Expelled() <-chan struct{} { return s.expelled }

// administer answers a request about roles, or one that takes a role.
func (s *Session) administer(ctx context.Context, request wire.Request) (wire.Reply, error) {
	switch r := request.(type) {
	case wire.WhoAmI:
		return s.visitor.Credentials(), nil
	case wire.ListCommands:
		return s.visitor.Manual()
	case wire.Command:
		return s.visitor.Run(ctx, r)
	case wire.AskTrends:
		return s.visitor.Trends(ctx)
	case wire.Observe:
		err := s.visitor.Observe(ctx, r)
		if r.Player == "" && r.Zone == (wire.ZoneID{}) {
			s.mail.dropWatched()
		}
		return wire.Done{}, err
	}
	return nil, errUnknown
}
