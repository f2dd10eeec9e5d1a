package admin

import (
	"context"
	"net/netip"
	"strings"
	"sync/atomic"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Client is the far end of a link. Its methods must not block.
type Client interface {
	Deliver(wire.Update)
	// Expel ends the link and takes its character out of the world, whether or
	// not the client is listening.
	Expel(*wire.Farewell)
	// Revoked says that an account has revoked a key, which may concern the link.
	Revoked(account store.AccountID, key string)
	// Merged says that an account has become part of another, which may concern the link.
	Merged(from, into store.AccountID)
}

// Visitor is one link as the office knows it, whether or not it has a role. Saw
// may be called at any time; the other methods must take turns.
type Visitor struct {
	office *Office
	key    string
	addr   netip.Addr
	client Client

	account atomic.Int64
	playing atomic.Pointer[store.Profile] // nil outside the world
	view    atomic.Pointer[wire.View]
	banned  atomic.Bool
	spared  atomic.Bool // its role may be all that has let it in, or kept it

	stopGlimpses, stopFeed func()
}

// Receive notes a new link, by the key that it has proven, if any. The caller
// must Close the visitor.
func (o *Office) Receive(key string, addr netip.Addr, client Client) *Visitor {
	v := &Visitor{office: o, key: key, addr: addr.Unmap().WithZone(""), client: client, stopGlimpses: func() {}, stopFeed: func() {}}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.visitors[v] = struct{}{}
	return v
}

// Close forgets the link.
func (v *Visitor) Close() {
	v.stopFeed()
	v.Vanish()
	v.office.mu.Lock()
	defer v.office.mu.Unlock()
	delete(v.office.visitors, v)
}

// Appear notes that the link plays a character.
func (v *Visitor) Appear(character store.Profile) {
	v.playing.Store(&character)
	v.stopGlimpses = glimpses(v.office.cfg.Bus, character.ID).Serve(func(context.Context, wire.Done) (glimpse, error) {
		return glimpse{origin{character.ID, v.key, v.addr}, v.view.Load()}, nil
	})
}

// Vanish notes that it no longer does.
func (v *Visitor) Vanish() {
	if v.playing.Swap(nil) != nil {
		v.stopGlimpses()
	}
}

// Saw keeps the player's newest view, for an admin who watches.
func (v *Visitor) Saw(view *wire.View) { v.view.Store(view) }

// Credentials says how the server sees the link.
func (v *Visitor) Credentials() wire.Credentials {
	c := wire.Credentials{Role: v.member().role}
	if strings.HasPrefix(v.key, sshKeyPrefix) {
		c.Key = v.key
	}
	if p := v.playing.Load(); p != nil {
		c.Name = p.Name
	}
	return c
}

// How the fingerprints of the two kinds of key begin.
const (
	sshKeyPrefix     = "SHA256:"
	browserKeyPrefix = "browser:"
)

func (v *Visitor) member() member {
	if !strings.HasPrefix(v.key, sshKeyPrefix) {
		return member{}
	}
	return v.office.cfg.Staff.current()[v.key]
}

const chooseKey = "To choose a key: ssh -o IdentitiesOnly=yes -i ~/.ssh/KEY ..."

// authorize checks the role as it is at this moment, and returns the member even
// if it falls short.
func (v *Visitor) authorize(least wire.Role) (member, error) {
	m := v.member()
	if m.role >= least {
		return m, nil
	}
	if m.role != wire.NoRole {
		return m, refuse("Only an admin may do that. Your key, %s, is a moderator's.\n%s", v.key, chooseKey)
	}
	v.office.strangers.Do(func() { v.office.cfg.Log.Warn("admin request refused", "key", v.key, "addr", v.addr) })
	if !strings.HasPrefix(v.key, sshKeyPrefix) {
		return m, refuse("Only admins and moderators may do that, and you came in with no SSH key.\n%s", chooseKey)
	}
	return m, refuse("Only admins and moderators may do that. The key seen was\n%s\nwhich is not in the server's admins file.\n%s", v.key, chooseKey)
}

func (v *Visitor) among(a audience) bool {
	p := v.playing.Load()
	return a.Everyone ||
		p != nil && p.ID == a.Character ||
		a.Account != 0 && int64(a.Account) == v.account.Load() ||
		a.Key != "" && a.Key == v.key ||
		a.Range.Contains(v.addr)
}

// obey carries out a decree. Only one that names a character expels a member of staff.
func (o *Office) obey(d decree) {
	if d.Closure != nil {
		o.schedule(*d.Closure)
		return
	}
	staff := o.cfg.Staff.current()
	for _, v := range o.present() {
		switch {
		case !v.among(d.To):
		case d.Farewell == nil:
			v.tell(d.Notice)
		case d.To.Character == 0 && staff[v.key].role != wire.NoRole:
			v.spared.Store(true)
		default:
			if d.Ban {
				v.banned.Store(true)
			}
			v.client.Expel(d.Farewell)
		}
	}
}

func (v *Visitor) tell(text string) {
	v.client.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: text}}})
}
