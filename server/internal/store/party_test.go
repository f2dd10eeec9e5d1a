package store

import (
	"fmt"

	"example.com/undercroft/game/wire"
)

// formParty makes a party of new characters, who are in no zone. The first leads.
func (f *fixture) formParty(names ...string) (ids []wire.CharacterID) {
	f.Helper()
	for i, name := range names {
		ids = append(ids, f.create(0, name).ID)
		if i > 0 {
			f.ok(f.s.Parties().Invite(f.ctx, ids[0], ids[i]))
			_, err := f.s.Parties().Accept(f.ctx, ids[i], 0)
			f.ok(err)
		}
	}
	return ids
}

func (f *fixture) partyOf(id wire.CharacterID) (names []string) {
	f.Helper()
	party, err := f.s.Parties().Of(f.ctx, id)
	f.ok(err)
	for _, m := range party.Members {
		names = append(names, m.Name)
	}
	return names
}

func partyHoldsFive(f fixture) {
	ada := f.create(0, "Ada").ID
	var guests [7]wire.CharacterID
	for i := range guests {
		guests[i] = f.create(0, fmt.Sprint("P", i)).ID
		f.ok(f.s.Parties().Invite(f.ctx, ada, guests[i]))
	}
	equal(f, "outcomes", together(len(guests), func(i int) error {
		_, err := f.s.Parties().Accept(f.ctx, guests[i], ada)
		return err
	}), map[error]int{nil: 4, ErrPartyFull: 3})
	f.restart()
	if names := f.partyOf(ada); len(names) != wire.MaxParty || names[0] != "Ada" {
		f.Errorf("the party is %v", names)
	}
}

func leadPasses(f fixture) {
	ids := f.formParty("Ada", "Bob", "Cyd", "Dee")
	ada, bob, cyd, dee := ids[0], ids[1], ids[2], ids[3]
	f.enter(cyd, hall)
	pass := func(want string) {
		f.Helper()
		heir, err := f.s.Parties().PassLead(f.ctx, cyd)
		f.ok(err)
		equal(f, "heir", heir, want)
	}
	pass("")
	f.ok(f.s.writer.exec(f.ctx, `UPDATE characters SET played_at = 0`))
	pass("Cyd")
	pass("")

	f.enter(dee, hall)
	_, heir, err := f.s.Parties().Leave(f.ctx, cyd)
	f.ok(err)
	equal(f, "heir", heir, "Dee")
	equal(f, "party", f.partyOf(ada), []string{"Dee", "Ada", "Bob"})
	for _, member := range []wire.CharacterID{ada, bob} {
		_, err = f.s.Parties().Kick(f.ctx, dee, member)
		f.ok(err)
	}
	equal(f, "rows left by a party of one", f.count("parties")+f.count("party_members"), 0)
}

func invitationsExpire(f fixture) {
	ada, bob := f.create(0, "Ada").ID, f.create(0, "Bob")
	accept := func(want error) {
		f.Helper()
		_, err := f.s.Parties().Accept(f.ctx, bob.ID, 0)
		f.is(err, want)
	}
	inviters := func(want ...string) {
		f.Helper()
		got, err := f.s.Parties().Inviters(f.ctx, bob.ID)
		f.ok(err)
		equal(f, "who is waiting for an answer", fmt.Sprint(got), fmt.Sprint(want))
	}
	f.ok(f.s.Parties().Invite(f.ctx, ada, bob.ID))
	inviters("Ada")
	f.ok(f.s.writer.exec(f.ctx, `UPDATE invitations SET expires_at = expires_at - $1`, invitationLasts.Milliseconds()))
	inviters()
	accept(ErrNoInvitation)

	f.ok(f.s.Parties().Invite(f.ctx, ada, bob.ID))
	_, err := f.s.Parties().Decline(f.ctx, bob.ID, ada)
	f.ok(err)
	f.is(f.s.Parties().Invite(f.ctx, ada, bob.ID), ErrInvited)
	accept(ErrNoInvitation)

	var last wire.CharacterID
	for i := range maxInvitations {
		last = f.create(0, fmt.Sprint("P", i)).ID
		f.ok(f.s.Parties().Invite(f.ctx, last, bob.ID))
	}
	f.is(f.s.Parties().Invite(f.ctx, f.create(0, "Late").ID, bob.ID), ErrTooManyInvitations)
	f.ok(f.s.Ignore(f.ctx, bob.Account, last))
	inviters("P0", "P1", "P2", "P3")
	accept(nil)
	inviters()
	equal(f, "the party of the latest who is not ignored", f.partyOf(bob.ID), []string{"P3", "Bob"})
}

func occupancyKnowsParty(f fixture) {
	ids := f.formParty("Ada", "Bob", "Cyd", "Dee")
	f.join("Stranger", hall)
	f.enter(ids[2], annex)
	f.enter(ids[0], cellar)
	var got []wire.ZoneID
	_, err := f.s.Place(f.ctx, ids[3], func(c Occupancy) wire.ZoneID {
		got = c.Party
		return hall
	})
	f.ok(err)
	equal(f, "zones", got, []wire.ZoneID{cellar, annex})
}

func privacyLasts(f fixture) {
	ada, bob := f.create(0, "Ada").Account, f.create(0, "Bob").ID
	f.ok(f.s.Ignore(f.ctx, ada, bob))
	f.ok(f.s.Ignore(f.ctx, ada, bob))
	f.ok(f.s.SetWatchable(f.ctx, ada, false))
	f.restart()
	privacy, err := f.s.Privacy(f.ctx, ada)
	f.ok(err)
	equal(f, "privacy", privacy, Privacy{Ignored: []string{"Bob"}})
	equal(f, "outcomes", together(MaxIgnored, func(i int) error {
		name := fmt.Sprint("p", i)
		made, err := f.s.CreateCharacter(f.ctx, NewCharacter{Name: name, Skeleton: name})
		if err != nil {
			return err
		}
		return f.s.Ignore(f.ctx, ada, made.ID)
	}), map[error]int{nil: MaxIgnored - 1, ErrIgnoresFull: 1})
}
