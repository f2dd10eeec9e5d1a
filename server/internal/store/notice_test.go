package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

func (f *fixture) told(who Profile) (lines []string) {
	f.Helper()
	taken, err := f.s.Notices().Take(f.ctx, who.Account)
	f.ok(err)
	for _, n := range taken {
		lines = append(lines, n.To+": "+n.Text)
	}
	return lines
}

func noticesAreToldOnce(f fixture) {
	ada, bob, pest, notices := f.create(0, "Ada"), f.create(0, "Bob"), f.create(0, "Pest"), f.s.Notices()
	alt := f.create(ada.Account, "Alt")
	f.ok(f.s.Ignore(f.ctx, ada.Account, pest.ID))
	mark, err := notices.Latest(f.ctx)
	f.ok(err)
	for _, n := range []Notice{
		{To: alt.ID, Text: "A parcel."}, {To: ada.ID, About: pest.ID, Text: "{name} waves."},
		{To: ada.ID, About: 999, Text: "Nobody waves."}, {To: 999, Text: "To nobody."},
	} {
		f.ok(notices.Add(f.ctx, n))
	}
	for _, i := range []int{1, 2, 3, 4, 5, 6, 6} {
		f.ok(notices.Add(f.ctx, Notice{To: alt.ID, About: bob.ID, Minor: true, Text: fmt.Sprint("{name} ", i)}))
	}
	accounts, mark, err := notices.After(f.ctx, mark)
	f.ok(err)
	equal(f, "the first account to tell", accounts[0], ada.Account)
	accounts, _, err = notices.After(f.ctx, mark)
	f.ok(err)
	equal(f, "accounts to tell again", len(accounts), 0)
	equal(f, "told", f.told(ada), []string{"Alt: A parcel.", "Alt: Bob 3", "Alt: Bob 4", "Alt: Bob 5", "Alt: Bob 6"})
	equal(f, "told again", f.told(ada), nil)
}

func friendshipTakesBoth(f fixture) {
	ada, bob, friends := f.create(0, "Ada"), f.create(0, "Bob"), f.s.Friends()
	standing := func(who Profile) string {
		list, err := friends.Of(f.ctx, who.ID)
		f.ok(err)
		var text string
		for _, friend := range list {
			text += fmt.Sprint(friend.Name, " ", friend.Standing, " ", !friend.Seen.IsZero())
		}
		return text
	}
	f.ok(friends.Ask(f.ctx, ada.ID, bob.ID))
	f.ok(friends.Ask(f.ctx, ada.ID, bob.ID))
	equal(f, "after asking", []string{standing(ada), standing(bob)}, []string{"Bob asked false", "Ada asking false"})
	equal(f, "told", len(f.told(bob)), 1)

	f.ok(friends.End(f.ctx, bob.ID, ada.ID))
	f.is(friends.End(f.ctx, bob.ID, ada.ID), ErrNotFound)
	f.is(friends.Ask(f.ctx, ada.ID, bob.ID), ErrAskedLately)
	equal(f, "after a refusal", standing(ada)+standing(bob), "")

	f.ok(f.s.writer.exec(f.ctx, `UPDATE friendships SET changed_at = changed_at - $1`, (25 * time.Hour).Milliseconds()))
	pair := [2]Profile{ada, bob}
	equal(f, "asking at once", together(2, func(i int) error { return friends.Ask(f.ctx, pair[i].ID, pair[1-i].ID) }), map[error]int{nil: 2})
	equal(f, "after both asked", []string{standing(ada), standing(bob)}, []string{"Bob friend true", "Ada friend true"})

	for i := range maxAskers {
		f.ok(friends.Ask(f.ctx, f.create(0, fmt.Sprint("Fan", string(rune('a'+i)), i)).ID, ada.ID))
	}
	f.is(friends.Ask(f.ctx, f.create(0, "Late").ID, ada.ID), ErrTooManyAskers)
}

func thePassedAreTold(f fixture) {
	ada, bob, cyd := f.create(0, "Ada"), f.create(0, "Bob"), f.create(0, "Cyd")
	for _, who := range []Profile{ada, bob, cyd} {
		f.finish(who, wire.RunID("run"+fmt.Sprint(who.ID)), "")
	}
	reach := func(who Profile, depth int) {
		summary := wire.RunSummary{ID: wire.RunID("run" + fmt.Sprint(who.ID)), Depth: depth}
		f.ok(f.s.writer.do(f.ctx, func(tx *tx) error { return tx.enterOnBoards(&summary, []game.RunMember{{ID: who.ID}}) }))
	}
	equal(f, "after a tie", f.told(ada), nil)
	reach(bob, 3)
	equal(f, "Ada, passed", f.told(ada), []string{"Ada: Bob passed you on the board of all time."})
	reach(bob, 5)
	reach(ada, 4)
	equal(f, "Ada, who was behind already", f.told(ada), nil)
	equal(f, "Bob, who still leads", f.told(bob), nil)
	equal(f, "Cyd, passed by both", len(f.told(cyd)), 2)
}
