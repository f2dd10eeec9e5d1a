package store

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// An opener makes an empty database, and returns a function that opens it. That
// may be called again once the last store has been closed.
type opener func(testing.TB) func() *Store

// contract is what the store promises on every kind of database.
var contract = map[string]func(fixture){
	"a saved character is there after a restart": savesLast,
}

func runContract(t *testing.T, fresh opener) {
	for name, promise := range contract {
		t.Run(name, func(t *testing.T) { promise(newFixture(t, fresh)) })
	}
}

// fixture is an open store, with shorthands that fail the test on any error.
type fixture struct {
	testing.TB
	s    *Store
	ctx  context.Context
	open func() *Store
}

func newFixture(t testing.TB, fresh opener) fixture {
	open := fresh(t)
	return fixture{TB: t, s: open(), ctx: t.Context(), open: open}
}

func (f *fixture) restart() {
	f.Helper()
	f.ok(f.s.Close())
	f.s = f.open()
}

func (f *fixture) ok(err error) {
	f.Helper()
	f.is(err, nil)
}

func (f *fixture) is(err, want error) {
	f.Helper()
	if !errors.Is(err, want) {
		f.Fatalf("got error %v, want %v", err, want)
	}
}

func (f *fixture) create(account AccountID, name string) Profile {
	f.Helper()
	made, err := f.s.CreateCharacter(f.ctx, Newcomer{Account: account, Name: name, Skeleton: strings.ToLower(name)})
	f.ok(err)
	return made
}

func (f *fixture) claim(zone wire.ZoneID) Lease {
	f.Helper()
	lease, err := f.s.ClaimZone(f.ctx, zone)
	f.ok(err)
	return lease
}

// enter places a character in a zone, and returns it ready to save.
func (f *fixture) enter(id wire.CharacterID, zone wire.ZoneID) Save {
	f.Helper()
	_, err := f.s.Place(f.ctx, id, func(Crowd) wire.ZoneID { return zone })
	f.ok(err)
	return f.held(id, zone)
}

// join makes a guest and places them.
func (f *fixture) join(name string, zone wire.ZoneID) Save {
	f.Helper()
	return f.enter(f.create(0, name).ID, zone)
}

func (f *fixture) held(id wire.CharacterID, zone wire.ZoneID) Save {
	f.Helper()
	character, epoch, err := f.s.Held(f.ctx, id, zone)
	f.ok(err)
	return Save{Character: character, Epoch: epoch}
}

func (f *fixture) commit(lease Lease, saves ...Save) error {
	return f.s.Commit(f.ctx, Batch{Lease: lease, Saves: saves})
}

func (f *fixture) count(table string) (n int) {
	f.Helper()
	f.ok(f.s.readers.QueryRowContext(f.ctx, `SELECT count(*) FROM `+table).Scan(&n))
	return n
}

var (
	hall   = wire.ZoneID{Depth: 1, Copy: 1}
	annex  = wire.ZoneID{Depth: 1, Copy: 2}
	cellar = wire.ZoneID{Depth: 2, Copy: 1}
)
