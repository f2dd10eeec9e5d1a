package store

import (
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

func bulletinsAreKept(f fixture) {
	want := wire.ServerRules{Motd: "Hello.", Rules: []string{"Be kind.", "No bots."}}
	f.ok(f.s.Bulletins().EditRules(f.ctx, func(r *wire.ServerRules) error {
		*r = want
		return nil
	}))
	weekly := Announcement{ID: 1, Due: time.UnixMilli(7000), Every: 7 * oneDay, Text: "Raid night", By: "root"}
	_, err := f.s.Bulletins().Schedule(f.ctx, weekly)
	f.ok(err)
	f.restart()
	got, err := f.s.Bulletins().Rules(f.ctx)
	f.ok(err)
	equal(f, "the rules", got, want)
	waiting, err := f.s.Bulletins().Scheduled(f.ctx)
	f.ok(err)
	equal(f, "the announcements", waiting, []Announcement{weekly})
	f.ok(f.s.Bulletins().Postpone(f.ctx, weekly, time.UnixMilli(9000)))
	f.is(f.s.Bulletins().Postpone(f.ctx, weekly, time.UnixMilli(9000)), ErrNotFound)
}

func TestTheAnnouncementsThatWaitAreBounded(t *testing.T) {
	f := fixtureIn(t, t.TempDir())
	for range MaxAnnouncements {
		_, err := f.s.Bulletins().Schedule(f.ctx, Announcement{})
		f.ok(err)
	}
	_, err := f.s.Bulletins().Schedule(f.ctx, Announcement{})
	f.is(err, ErrAnnouncementsFull)
}
