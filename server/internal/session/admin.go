package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

// adminClient is the session as the admin service sees it.
type adminClient struct{ s *Session }

// Deliver keeps announcements from those who wait outside a private server.
func (c adminClient) Deliver(update wire.Update) {
	if c.s.ticket.In() {
		c.s.updates.Deliver(update)
	}
}

func (c adminClient) Newest() *wire.View { return c.s.updates.Newest() }

func (c adminClient) RoundTrip() wire.Tick { return c.s.roundTrip.estimate() }

func (c adminClient) Revoked(id account.ID, key string) { c.s.evict(id, key) }

func (c adminClient) Merged(from, into account.ID) { c.s.followMerge(from, into) }

// Expel does not wait for the door to close the session, which it cannot do
// while it is held up in a write.
func (c adminClient) Expel(farewell *wire.Farewell) {
	s := c.s
	s.updates.End(farewell)
	s.expulsion.Do(func() {
		s.markExpelled()
		go func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.leaveWorld()
		}()
	})
}

// Expelled is done once an admin has ended the link. A door should then wait
// no longer for a client that has stopped reading.
func (s *Session) Expelled() context.Context { return s.expelled }

// serveAdmin answers a request about roles, or one that takes a role.
func (s *Session) serveAdmin(ctx context.Context, request wire.Request) (wire.Reply, error) {
	switch r := request.(type) {
	case wire.WhoAmI:
		return s.admin.Credentials(), nil
	case wire.ListCommands:
		return s.admin.Commands()
	case wire.Command:
		return s.admin.Run(ctx, r)
	case wire.AskTrends:
		return s.admin.Trends(ctx)
	case wire.Observe:
		err := s.admin.Observe(ctx, r)
		if r.Player == "" && r.Zone == (wire.ZoneID{}) {
			s.updates.dropWatched()
		}
		return wire.Done{}, err
	}
	return nil, errUnknown
}
