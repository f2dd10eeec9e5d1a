package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

func aWinIsNewsOnce(f fixture) {
	zone := wire.ZoneID{Depth: 1, Copy: 1}
	lease, save := f.claim(zone), f.join("Ada", zone)
	waiting := func() []NewsEntry {
		all, err := f.s.News().Unclaimed(f.ctx, time.UnixMilli(0), false, 10)
		f.ok(err)
		return all
	}
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{save}}))
	_, err := f.report(f.create(0, "Bob"), f.create(0, "Cyd"))
	f.ok(err)
	equal(f, "before the win", waiting(), nil)

	save.Character.WonIn = 99
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{save}}))
	win := NewsEntry{CampaignNews, fmt.Sprint(save.Character.ID)}
	equal(f, "after it", waiting(), []NewsEntry{win})
	f.ok(f.s.News().Claim(f.ctx, win))
	f.is(f.s.News().Claim(f.ctx, win), ErrNotFound)
	equal(f, "once claimed", waiting(), nil)
	f.ok(f.s.News().Release(f.ctx, win))
	equal(f, "once released", waiting(), []NewsEntry{win})

	f.ok(f.s.writer.exec(f.ctx, `DELETE FROM news`))
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{save}}))
	equal(f, "after a save long after", waiting(), nil)
}
