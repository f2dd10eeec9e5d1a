package admin

import (
	"context"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

// Client is the far end of a link. Its methods must not block.
type Client interface {
	Deliver(wire.Update)
	// Newest is a copy of the player's latest view, or nil.
	Newest() *wire.View
	// RoundTrip is how long the link takes there and back, as last measured.
	RoundTrip() wire.Tick
	// Expel ends the link and takes its character out of the world, whether or
	// not the client is listening.
	Expel(*wire.Farewell)
	// Revoked says that an account has revoked a key, which may concern the link.
	Revoked(account store.AccountID, key string)
	// Merged says that an account has become part of another, which may concern the link.
	Merged(from, into store.AccountID)
}

// Session is one link as the service knows it, whether or not it has a role. Its
// methods must take turns.
type Session struct {
	service *Service
	key     string
	addr    netip.Addr
	client  Client

	account atomic.Int64
	playing atomic.Pointer[played] // nil outside the world
	banned  atomic.Bool
	exempt  atomic.Bool // its role may be all that has let it in, or kept it

	shownProblems bool // of the pack, under their lock

	readings []reading // the latest that were audited

	stopSnapshots, stopFeed func()
}

// played is the character of a session.
type played struct {
	store.Profile
	since time.Time
}

// OpenSession notes a new link, by the key that it has proven, if any. The caller
// must Close the session.
func (svc *Service) OpenSession(key string, addr netip.Addr, client Client) *Session {
	sess := &Session{service: svc, key: key, addr: addr.Unmap().WithZone(""), client: client, stopSnapshots: func() {}, stopFeed: func() {}}
	svc.mu.Lock()
	defer svc.mu.Unlock()
	svc.sessions[sess] = struct{}{}
	return sess
}

// Close forgets the link.
func (sess *Session) Close() {
	sess.stopFeed()
	sess.ClearPlaying()
	sess.service.mu.Lock()
	defer sess.service.mu.Unlock()
	delete(sess.service.sessions, sess)
}

// SetPlaying notes that the link plays a character.
func (sess *Session) SetPlaying(character store.Profile) {
	sess.playing.Store(&played{Profile: character, since: time.Now()})
	sess.service.problems.showTo(sess)
	views := new(stream.Source)
	sess.stopSnapshots = playerSnapshots(sess.service.cfg.Bus, character.ID).Serve(func(_ context.Context, since stream.Cursor) (playerReply, error) {
		return playerReply{sess.origin(character.ID), views.Answer(since, sess.client.Newest())}, nil
	})
}

// ClearPlaying notes that it no longer does.
func (sess *Session) ClearPlaying() {
	if sess.playing.Swap(nil) != nil {
		sess.stopSnapshots()
	}
}

// Credentials says how the server sees the link.
func (sess *Session) Credentials() wire.Credentials {
	c := wire.Credentials{Role: sess.member().role}
	if strings.HasPrefix(sess.key, sshKeyPrefix) {
		c.Key = sess.key
	}
	if p := sess.playing.Load(); p != nil {
		c.Name = p.Name
	}
	return c
}

// How the fingerprints of the two kinds of key begin.
const (
	sshKeyPrefix     = "SHA256:"
	browserKeyPrefix = "browser:"
)

func (sess *Session) member() member {
	if !strings.HasPrefix(sess.key, sshKeyPrefix) {
		return member{}
	}
	return sess.service.cfg.Staff.current()[sess.key]
}

const chooseKey = "To choose a key: ssh -o IdentitiesOnly=yes -i ~/.ssh/KEY ..."

// authorize checks the role as it is at this moment, and returns the member even
// if it falls short.
func (sess *Session) authorize(least wire.Role) (member, error) {
	m := sess.member()
	if m.role >= least {
		return m, nil
	}
	if m.role != wire.NoRole {
		return m, refuse(wire.RefusedForbidden, "Only an admin may do that. Your key, %s, is a moderator's.\n%s", sess.key, chooseKey)
	}
	sess.service.refusalLog.Do(func() { sess.service.cfg.Log.Warn("admin request refused", "key", sess.key, "addr", sess.addr) })
	if !strings.HasPrefix(sess.key, sshKeyPrefix) {
		return m, refuse(wire.RefusedForbidden, "Only admins and moderators may do that, and you came in with no SSH key.\n%s", chooseKey)
	}
	return m, refuse(wire.RefusedForbidden, "Only admins and moderators may do that. The key seen was\n%s\nwhich is not in the server's admins file.\n%s", sess.key, chooseKey)
}

func (sess *Session) matches(a recipients) bool {
	p := sess.playing.Load()
	return a.Everyone ||
		p != nil && p.ID == a.Character ||
		a.Account != 0 && int64(a.Account) == sess.account.Load() ||
		a.Key != "" && a.Key == sess.key ||
		a.Range.Contains(sess.addr)
}

// applyDirective carries out a directive. Only one that names a character expels a member of staff.
func (svc *Service) applyDirective(d directive) {
	if d.Closure != nil {
		svc.schedule(*d.Closure)
		return
	}
	staff := svc.cfg.Staff.current()
	for _, sess := range svc.listSessions() {
		switch {
		case !sess.matches(d.To) && (d.To.Role == wire.NoRole || staff[sess.key].role < d.To.Role):
		case d.Farewell == nil:
			sess.tell(d.Notice)
		case d.To.Character == 0 && staff[sess.key].role != wire.NoRole:
			sess.exempt.Store(true)
		default:
			if d.Ban {
				sess.banned.Store(true)
			}
			sess.client.Expel(d.Farewell)
		}
	}
}

func (sess *Session) tell(text string) {
	sess.client.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: text}}})
}

func (sess *Session) origin(playing wire.CharacterID) origin {
	return origin{playing, sess.key, sess.addr, sess.client.RoundTrip()}
}
