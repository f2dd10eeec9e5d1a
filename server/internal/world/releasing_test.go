package world

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// unsureStore writes the next batch that has a release, and answers late or with an error.
type unsureStore struct {
	Store
	delay        time.Duration
	answer       error
	armed, blind atomic.Bool // a blind one cannot read rows
}

func (u *unsureStore) Commit(ctx context.Context, batch store.Batch) error {
	err := u.Store.Commit(ctx, batch)
	if err != nil || len(releasesIn(batch)) == 0 || !u.armed.Swap(false) {
		return err
	}
	time.Sleep(u.delay)
	return u.answer
}

func (u *unsureStore) Held(ctx context.Context, id wire.CharacterID, zone wire.ZoneID) (game.Character, int64, error) {
	if u.blind.Load() && zone.Depth == 1 {
		return game.Character{}, 0, errLostAnswer
	}
	return u.Store.Held(ctx, id, zone)
}

var errLostAnswer = errors.New("the connection was lost")

// inUnsureWorld has Ada and Bob on the first floor, and the store armed.
func inUnsureWorld(t *testing.T, unsure *unsureStore, test func(f *fixture, ada, bob *testPlayer)) {
	t.Helper()
	inWorld(t, func(f *fixture) {
		unsure.Store, f.cfg.Store = f.store, unsure
		ada, bob := f.join("Ada"), f.join("Bob")
		f.pass(time.Second)
		unsure.armed.Store(true)
		test(f, ada, bob)
		f.pass(5 * time.Second)
		same(f, "whether the zone was fenced", f.log.has("its save was refused"), false)
		same(f, "Bob's saved gold", bob.saved().Gold, 7)
	})
}

func TestALoginWhileAReleaseIsUnansweredCostsNobodyElseAnything(t *testing.T) {
	inUnsureWorld(t, &unsureStore{delay: time.Second}, func(f *fixture, ada, bob *testPlayer) {
		ada.Leave(true)
		f.pass(wire.TickLength)
		bob.wish()
		same(f, "her zone", f.enter(ada.id).view().Zone, bob.view().Zone)
	})
}

func TestSomeoneWhoseStairsWereSavedDespiteAnErrorGoesOn(t *testing.T) {
	inUnsureWorld(t, &unsureStore{answer: errLostAnswer}, func(f *fixture, ada, bob *testPlayer) {
		ada.Send(wire.Intent{Kind: wire.Descend})
		bob.hear("cannot save")
		bob.wish()
		same(f, "her depth", ada.view().Zone.Depth, 2)
	})
}

func TestSomeoneWhoseReleaseIsInDoubtGetsNoSecondBody(t *testing.T) {
	unsure := &unsureStore{answer: errLostAnswer}
	inUnsureWorld(t, unsure, func(f *fixture, ada, bob *testPlayer) {
		unsure.blind.Store(true)
		ada.Send(wire.Intent{Kind: wire.Descend})
		ada.hear("cannot save")
		bob.wish()
		again := f.enter(ada.id)
		same(f, "her depth", again.view().Zone.Depth, 2)
		_, err := f.Character(f.Context(), bob.view().Zone, ada.id)
		same(f, "whether she has a body on the first floor too", err == nil, false)

		again.Leave(true) // so that her row no longer knows of the first release
		ada.Close()
		f.pass(wire.TickLength)
		unsure.blind.Store(false)
	})
}
