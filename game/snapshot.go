package game

import (
	"fmt"
	"hash/crc32"
	"runtime/debug"
)

// stateHash digests a snapshot. It guards against accident, not forgery.
type stateHash uint32

func hashOf(snapshot []byte) stateHash {
	return stateHash(crc32.Checksum(snapshot, crc32.MakeTable(crc32.Castagnoli)))
}

// hash digests all of the zone's state. It costs as much as a snapshot.
func (z *Zone) hash() (stateHash, error) {
	snapshot, err := z.stores.World.Snapshot()
	return hashOf(snapshot), err
}

// restore replaces the zone's state with a snapshot of one that had the same
// pack and terrain, perhaps in an earlier release. After an error the zone is of
// no use.
func (z *Zone) restore(snapshot []byte) error {
	return guard(func() error {
		if err := z.stores.World.RestoreOlder(snapshot); err != nil {
			return err
		}
		z.rederive()
		return nil
	})
}

// rederive rebuilds what no snapshot holds, after one has been restored.
func (z *Zone) rederive() {
	st, s := z.stores, z.systems
	s.tiles.Redraw()
	s.board.Reindex(st.Windups, st.Lying)
	for _, c := range st.Creatures.All() {
		c.Kind = z.pack.defs.Creatures.Get(c.Post.Kind)
	}
	st.Items.Rederive()
	for e, a := range st.Adventurers.All() {
		a.DeriveBuild(z.pack.defs)
		s.book.Rederive(e)
	}
	for e, now := range st.Stats.All() {
		now.Shown = s.vitals.Conditions(e)
	}
	st.Zone.PlayersPending = true
	clear(st.Players.ByID)
	for e, p := range st.Players.All() {
		st.Players.ByID[p.Record.ID] = e
		p.DeriveBuild(z.pack.defs)
		s.book.Rederive(e)
		s.charts.Draw(p)
	}
}

// panicError is a panic that guard has caught.
type panicError struct{ value, stack string }

func (p *panicError) Error() string { return "panic: " + p.value }

// guard runs f, and turns its panic into a *panicError.
func guard(f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			stack := string(debug.Stack())
			if fault, ok := value.(*Fault); ok {
				stack = fault.Stack
			}
			err = &panicError{fmt.Sprint(value), stack}
		}
	}()
	return f()
}
