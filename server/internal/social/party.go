package social

import (
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

var errNoParty = refuse(wire.RefusedNotInParty, "You are not in a party. Invite someone to start one.")

// ChangeParty changes the character's party. If it succeeds, the player has been sent
// the new party by the time that it returns.
func (p *Presence) ChangeParty(ctx context.Context, order wire.PartyOrder) error {
	if err := p.spend(ordering); err != nil {
		return err
	}
	switch order.Verb {
	case wire.Invite:
		return p.invite(ctx, order.Name)
	case wire.AcceptInvite:
		return p.accept(ctx, order.Name)
	case wire.DeclineInvite:
		return p.decline(ctx, order.Name)
	case wire.LeaveParty:
		return p.leave(ctx)
	case wire.Kick:
		return p.kick(ctx, order.Name)
	case wire.Promote:
		return p.promote(ctx, order.Name)
	case wire.ShareBy:
		return p.setLootRule(ctx, order.Rule)
	case wire.JoinMember:
		return p.join(ctx, order.Name)
	}
	return refuse(wire.RefusedInvalid, "The party commands are invite, accept, decline, leave, kick, leader, loot and join.")
}

// announce tells a party what the player has done to it. Those who ignore them
// see the change, but no line.
func (p *Presence) announce(ctx context.Context, party store.Roster, chat *wire.Chat) {
	p.notify(party.Members, note{Chat: chat, By: p.self.Name, Muster: true})
	p.reloadParty(ctx)
}

// announceDeparture tells a party that it has lost a member, and sees them off its private
// floor. Their body may be there with nobody playing it, so it is done from here.
func (p *Presence) announceDeparture(ctx context.Context, was store.Roster, name string, chat *wire.Chat) error {
	p.notify(was.Members, note{Chat: chat, Muster: true})
	p.reloadParty(ctx)
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout) // or hanging up would be a way to stay
	defer cancel()
	member, err := p.store.FindCharacter(finishing, name)
	if member.Zone != (wire.ZoneID{}) {
		p.conn.Exclude(member.ID, member.Zone, was.Party)
	}
	return err
}

// explain words the store's reason for not changing a party. Name is whom the
// order was about.
func explain(err error, name string) error {
	switch {
	case errors.Is(err, store.ErrNoParty):
		return errNoParty
	case errors.Is(err, store.ErrNotLeader):
		return refuse(wire.RefusedNotLeader, "Only the party's leader can do that.")
	case errors.Is(err, store.ErrNotMember):
		return refuse(wire.RefusedNotInParty, "%s is not in your party.", name)
	case errors.Is(err, store.ErrHasParty):
		return refuse(wire.RefusedInParty, "%s is in a party already.", name)
	case errors.Is(err, store.ErrPartyFull):
		return refuse(wire.RefusedLimitReached, "The party is full: it holds %d at most.", wire.MaxParty)
	case errors.Is(err, store.ErrInvited):
		return refuse(wire.RefusedTooFast, "You invited %s a moment ago. Give them a couple of minutes.", name)
	case errors.Is(err, store.ErrTooManyInvitations):
		return refuse(wire.RefusedOtherBusy, "%s has several invitations to answer. Try again later.", name)
	case errors.Is(err, store.ErrNoInvitation) && name == "":
		return refuse(wire.RefusedExpired, "You have no invitation, or it has expired.")
	case errors.Is(err, store.ErrNoInvitation):
		return refuse(wire.RefusedExpired, "You have no invitation from %s, or it has expired.", name)
	}
	return err
}

func (p *Presence) invite(ctx context.Context, name string) error {
	guest, err := p.findOnline(ctx, name)
	if err != nil {
		return err
	}
	if p.ignores(guest.Name) {
		return refuse(wire.RefusedIgnoring, "You are ignoring %s.", guest.Name)
	}
	if err := p.spend(inviting); err != nil {
		return err
	}
	if err := p.store.Parties().Invite(ctx, p.self.ID, guest.ID); err != nil {
		return explain(err, guest.Name)
	}
	notes(p.bus, guest.ID).Publish(note{Invitation: &wire.Invitation{From: p.self.Name}})
	p.send(*news("You have invited %s.", guest.Name))
	return nil
}

// repeatInvitations tells of those that came to an earlier connection, and still stand.
func (p *Presence) repeatInvitations(ctx context.Context) {
	names, err := p.store.Parties().Inviters(ctx, p.self.ID)
	p.service.fault(ctx, "list a character's invitations", err)
	for _, name := range names {
		p.send(wire.Invitation{From: name})
	}
}

// inviter looks up whose invitation is meant. With no name it is the zero
// Person, which the store takes for the latest.
func (p *Presence) inviter(ctx context.Context, name string) (store.Person, error) {
	if name == "" {
		return store.Person{}, nil
	}
	return p.findOther(ctx, name)
}

func (p *Presence) accept(ctx context.Context, name string) error {
	from, err := p.inviter(ctx, name)
	if err != nil {
		return err
	}
	party, err := p.store.Parties().Accept(ctx, p.self.ID, from.ID)
	if errors.Is(err, store.ErrHasParty) {
		return refuse(wire.RefusedInParty, "You are in a party already. Leave it first.")
	}
	if err != nil {
		return explain(err, from.Name)
	}
	p.announce(ctx, party, news("%s has joined the party.", p.self.Name))
	return nil
}

func (p *Presence) decline(ctx context.Context, name string) error {
	from, err := p.inviter(ctx, name)
	if err != nil {
		return err
	}
	inviter, err := p.store.Parties().Decline(ctx, p.self.ID, from.ID)
	if err != nil {
		return explain(err, from.Name)
	}
	notes(p.bus, inviter).Publish(note{Chat: news("%s has declined your invitation.", p.self.Name), By: p.self.Name})
	p.send(*news("You have declined the invitation."))
	return nil
}

func (p *Presence) leave(ctx context.Context) error {
	was, heir, err := p.store.Parties().Leave(ctx, p.self.ID)
	if err != nil {
		return explain(err, "")
	}
	chat := news("%s has left the party.", p.self.Name)
	if heir != "" {
		chat = news("%s has left the party, and %s now leads it.", p.self.Name, heir)
	}
	return p.announceDeparture(ctx, was, p.self.Name, chat)
}

func (p *Presence) kick(ctx context.Context, name string) error {
	member, err := p.findOther(ctx, name)
	if err != nil {
		return err
	}
	was, err := p.store.Parties().Kick(ctx, p.self.ID, member.ID)
	if err != nil {
		return explain(err, member.Name)
	}
	return p.announceDeparture(ctx, was, member.Name, news("%s has removed %s from the party.", p.self.Name, member.Name))
}

func (p *Presence) promote(ctx context.Context, name string) error {
	member, err := p.findOther(ctx, name)
	if err != nil {
		return err
	}
	was, err := p.store.Parties().Promote(ctx, p.self.ID, member.ID)
	if err != nil {
		return explain(err, member.Name)
	}
	p.announce(ctx, was, news("%s now leads the party.", member.Name))
	return nil
}

func (p *Presence) setLootRule(ctx context.Context, rule wire.LootRule) error {
	if rules := wire.LootRules(); !slices.Contains(rules[:], rule) {
		return refuse(wire.RefusedInvalid, "The loot rules are %s, %s, %s and %s.", rules[0], rules[1], rules[2], rules[3])
	}
	was, err := p.store.Parties().SetLootRule(ctx, p.self.ID, rule)
	if err != nil {
		return explain(err, "")
	}
	p.announce(ctx, was, news("The party's loot rule is now %s.", rule))
	return nil
}

// join leaves it to the zone to say whether the character may go.
func (p *Presence) join(ctx context.Context, name string) error {
	member, err := p.findOther(ctx, name)
	if err != nil {
		return err
	}
	switch party, err := p.store.Parties().Of(ctx, p.self.ID); {
	case err != nil:
		return err
	case len(party.Members) == 0:
		return errNoParty
	case !party.Has(member.ID):
		return explain(store.ErrNotMember, member.Name)
	case member.Zone == wire.ZoneID{}:
		return p.words().Refusal(wire.RefusedOffline, "%s is not in the {dungeon} just now.", member.Name)
	}
	p.conn.Follow(member.Zone)
	return nil
}

// AnnounceRun tells the rest of the party that the player has begun a run that they may join.
func (p *Presence) AnnounceRun() {
	others := slices.DeleteFunc(slices.Clone(p.roster.members()), func(m wire.Member) bool { return m.ID == p.self.ID })
	p.notify(others, note{By: p.self.Name, Chat: news("%s has begun %s. Type /delve join to go too.", p.self.Name, p.words().Text("{a delve}"))})
}
