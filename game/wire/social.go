package wire

import "time"

// Channel is who hears a Chat.
type Channel string

// The channels.
const (
	Nearby   Channel = "nearby"
	ToParty  Channel = "party"
	Everyone Channel = "everyone"
	Whisper  Channel = "whisper"
	News     Channel = "news" // from the server: who arrived where, who joined the party
)

// MaxChat is the longest chat line, in characters.
const MaxChat = 240

// Chat is an event: something said. The speaker gets it too. Its Text is one
// line with no control characters, but is otherwise whatever a player typed.
type Chat struct {
	Channel Channel
	From    string // empty for News, unless that comes of a player's command
	To      string // for a Whisper, and for News that is meant for one player
	Text    string
}

// Say is a request to chat, answered by Done.
type Say struct {
	Channel Channel
	To      string // for a Whisper
	Text    string
}

// Ignore starts or stops ignoring the person who plays a character, under any of
// their names and for good. With no Name it changes nothing. An IgnoreList answers.
type Ignore struct {
	Name string
	Stop bool
}

// IgnoreList is the names that an account ignores.
type IgnoreList struct{ Names []string }

// MaxParty is the most characters in a party.
const MaxParty = 5

// Party is an event: the player's party as it now is, sent on entering the
// world and after each change. With no Members there is none. The health of
// those in the same zone is in View.Party.
type Party struct {
	ID      int64
	Rule    LootRule
	Members []Member // the leader first
}

// Member is one of a Party.
type Member struct {
	ID      CharacterID
	Name    string
	Level   int
	Depth   int
	Branch  string `json:",omitzero"`
	Online  bool
	Delving bool `json:",omitzero"` // they are in a run; the rest is of the campaign
}

// Floor is the floor that the member is on, or was saved on.
func (m *Member) Floor() FloorAddress { return FloorAddress{Branch: m.Branch, Depth: m.Depth} }

// Invitation is an event: someone asks the player into their party.
type Invitation struct{ From string }

// PartyOrder is a request about the player's party, answered by Done.
type PartyOrder struct {
	Verb PartyVerb
	Name string
	Rule LootRule
}

// PartyVerb says what a PartyOrder asks.
type PartyVerb string

// The verbs.
const (
	Invite        PartyVerb = "invite"  // Name
	AcceptInvite  PartyVerb = "accept"  // from Name, or the latest
	DeclineInvite PartyVerb = "decline" // likewise
	LeaveParty    PartyVerb = "leave"
	Kick          PartyVerb = "kick"   // Name; the leader only
	Promote       PartyVerb = "leader" // Name; the leader only
	ShareBy       PartyVerb = "loot"   // Rule; the leader only
	JoinMember    PartyVerb = "join"   // go to Name's floor
)

// ListMail asks for the character's mail, and is answered by a Mailbox.
type ListMail struct{}

// Mailbox is what waits for a character, oldest first.
type Mailbox struct {
	Letters []Letter
	Parcels []Parcel `json:",omitzero"`
	Sent    []Parcel `json:",omitzero"` // the character's own, which wait for others
}

// Letter is an item, or gold, that waits at the mailbox.
type Letter struct {
	ID   ItemID
	What string // such as "short sword" or "120 gold"
	Note string // why it was sent
}

// Collect takes a letter's or a parcel's contents, or with no ID all that fit. It works
// beside a mailbox, and is answered by the Mailbox that is left.
type Collect struct{ ID ItemID }

// Top asks for the leaderboard, and is answered by Boards.
type Top struct{}

// Boards is the best characters and the latest deaths.
type Boards struct {
	Leaders []Leader // winners by time, then the rest by depth and level
	Deaths  []Obituary
}

// Leader is one line of the leaderboard.
type Leader struct {
	Name                          string
	Level, Deepest, Kills, Deaths int
	WonIn                         Tick // zero if they have not won
}

// Obituary is one death.
type Obituary struct {
	Name         string
	Level, Depth int
	Killer       string
	When         time.Time `json:",omitzero"` // set by the store
	Branch       string    `json:",omitzero"`
}

// Floor is where it happened.
func (o Obituary) Floor() FloorAddress { return FloorAddress{Branch: o.Branch, Depth: o.Depth} }

// Watch starts spectating a character, or with no Name stops. Done answers, and
// their views follow in Update.Watched. One's own body stays where it is.
type Watch struct{ Name string }

// WatchEnded is an event: the watched player has left, or wants no watchers.
type WatchEnded struct{ Reason string }

// Watchable says whether others may watch this account's characters. Done answers.
type Watchable struct{ Allow bool }

func (Chat) event()       {}
func (Party) event()      {}
func (Invitation) event() {}
func (WatchEnded) event() {}

func (Say) request()        {}
func (Ignore) request()     {}
func (PartyOrder) request() {}
func (ListMail) request()   {}
func (Collect) request()    {}
func (Top) request()        {}
func (Watch) request()      {}
func (Watchable) request()  {}

func (IgnoreList) reply() {}
func (Mailbox) reply()    {}
func (Boards) reply()     {}
