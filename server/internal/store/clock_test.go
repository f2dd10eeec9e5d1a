package store

import (
	"testing"
	"time"

	"example.com/undercroft/server/testdata/pgtest"
)

func TestNothingWaitsForAClockThatHasSteppedBack(t *testing.T) {
	t.Parallel()
	url := pgtest.Start(t).NewDatabase(t)
	dead, live := nodeFixture(t, url, "dead"), nodeFixture(t, url, "live")
	dead.register()
	dead.claim(hall)
	dead.join("Ada", hall)
	const step = int64(2 * time.Minute / time.Millisecond)
	live.ok(live.s.writer.exec(live.ctx, `UPDATE nodes SET lasts = 1, renewed_at = renewed_at + $1, pack_since = pack_since + $1`, step))
	live.ok(live.s.writer.exec(live.ctx, `UPDATE characters SET played_at = played_at + $1`, step))
	equal(t, "the zone's owner", live.owner(hall), "")

	upgraded := Node{Pack: "p1", Protocol: "v2"}
	live.ok(live.s.RegisterNode(live.ctx, upgraded, lasting))
	upgraded.Pack = "p2"
	live.ok(live.s.RenewNode(live.ctx, upgraded, lasting))
	equal(t, "nodes with a pack dated before the reload", live.count(`nodes WHERE pack_since < (SELECT pack_since FROM nodes WHERE id = 'live')`), 1)

	live.ok(live.s.FreeOrphans(live.ctx, nil, time.Minute))
	equal(t, "characters in a zone", live.count(`characters WHERE zone_depth IS NOT NULL`), 0)
	live.ok(live.s.DeleteDeadNodes(live.ctx))
	equal(t, "nodes", live.count("nodes"), 1)
}
