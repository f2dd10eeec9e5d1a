package client

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// invitationShown is how long an invitation holds the notice line. It stays on
// the party page until it is answered.
const invitationShown = 30 * wire.Second

// Invitation is the latest that the player has had.
type Invitation struct {
	From  string
	zone  wire.ZoneID // whose clock until is on
	until wire.Tick
}

func (s *State) invited(from string) {
	s.Invitation = Invitation{From: from}
	if s.View != nil {
		s.Invitation.zone, s.Invitation.until = s.View.Zone, s.Clock.now+invitationShown
	}
	s.AddChat(ChatLine{VoiceNews, from, " invites you to a party: /accept or /decline."})
}

// FreshInvitation returns who has just invited the player, if anyone.
func (s *State) FreshInvitation() string {
	if i := &s.Invitation; i.From != "" && i.zone == s.View.Zone && s.Clock.Before(i.until) {
		return i.From
	}
	return ""
}

// DismissInvitation forgets the invitation, which has been answered.
func (s *State) DismissInvitation() { s.Invitation = Invitation{} }

func (s *State) seeParty(party wire.Party) {
	if len(party.Members) > 0 && party.ID != s.Party.ID {
		s.Invitation = Invitation{}
	}
	s.Party = &party
}

// LeadsParty reports whether the player is a party's leader.
func (s *State) LeadsParty() bool {
	return len(s.Party.Members) > 0 && s.Party.Members[0].Name == s.View.Self.Name
}

// InParty reports whether someone is in the player's party.
func (s *State) InParty(name string) bool {
	return slices.ContainsFunc(s.Party.Members, func(member wire.Member) bool { return member.Name == name })
}

// Awardee is the name that the master looter has turned to, or "" in a roll.
func (s *State) Awardee(stake *wire.Stake) string {
	if len(stake.Among) == 0 {
		return ""
	}
	return stake.Among[s.Nominee%len(stake.Among)]
}
