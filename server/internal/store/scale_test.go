package store

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/testdata/pgtest"
)

// BenchmarkCrowdedCluster times what a node asks of PostgreSQL, with few online
// and with very many. The sizing in docs/cluster.md rests on it.
func BenchmarkCrowdedCluster(b *testing.B) {
	pg := pgtest.Start(b)
	for _, online := range []int{100, 100_000} {
		f := nodeFixture(b, pg.NewDatabase(b), "a")
		f.register()
		lease, ada := f.claim(hall), f.join("Ada", hall)
		f.populate(ada.Character.ID, online)
		each := func(name string, do func() error) {
			b.Run(fmt.Sprint(online, "/", name), func(b *testing.B) {
				for b.Loop() {
					if err := do(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}

		// These hold the cluster's lock.
		each("death", func() error {
			return f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{ada}, Deaths: make([]wire.Obituary, 1)})
		})
		each("claim", func() error { return failure(f.s.ClaimZone(f.ctx, annex)) })
		each("place", func() error {
			return cmp.Or(
				f.s.writer.exec(f.ctx, `UPDATE characters SET zone_depth = NULL, zone_number = NULL WHERE id = $1`, ada.Character.ID),
				failure(f.s.Place(f.ctx, ada.Character.ID, func(Occupancy) wire.ZoneID { return hall })))
		})
		// These read everyone who is online.
		each("count", func() error { return failure(f.s.CountOnline(f.ctx)) })
		each("who", func() error { return failure(f.s.Online(f.ctx)) })
		each("loads", func() error { return failure(f.s.Nodes(f.ctx)) })
		each("strays", func() error { return f.s.FreeOrphans(f.ctx, nil, time.Minute) })
	}
}

func failure[T any](_ T, err error) error { return err }

// populate spreads copies of a character over five floors, sixteen to a zone.
func (f *fixture) populate(model wire.CharacterID, n int) {
	f.Helper()
	f.ok(f.s.writer.do(f.ctx, func(tx *tx) error {
		const first = 1_000_000
		return cmp.Or(
			failure(tx.exec(`INSERT INTO characters (id, account, name, skeleton, level, depth, played_at, zone_depth, zone_number, record)
				SELECT $2::bigint + i, account, 'P' || i, 'p' || i, 1, 1, played_at, 1 + i % 5, 100 + i / 80, record
				FROM characters, generate_series(1, $3::int) AS i WHERE id = $1`, model, first, n)),
			failure(tx.exec(`INSERT INTO zones (depth, number, epoch, node)
				SELECT DISTINCT zone_depth, zone_number, 0, 'a' FROM characters WHERE id > $1`, first)),
			failure(tx.exec(`ANALYZE`)))
	}))
}
