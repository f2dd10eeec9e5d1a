package social

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

// note is a message for one character. Any of its parts may be missing.
type note struct {
	Chat       *wire.Chat
	Invitation *wire.Invitation
	// By is whose doing the Chat tells of, if ignoring them should hide it.
	By string
	// Muster says that the character's party has changed, and should be read again.
	Muster bool
}

func notes(b bus.Bus, id wire.CharacterID) bus.Topic[note] {
	return bus.NewTopic[note](b, fmt.Sprintf("character.%d.notes", id))
}

// pings is answered while someone is playing the character. The store cannot
// tell that: a body lingers, and on the stairs it is in no zone.
func pings(b bus.Bus, id wire.CharacterID) bus.Service[wire.Done, wire.Done] {
	return bus.NewService[wire.Done, wire.Done](b, fmt.Sprintf("character.%d.knock", id))
}

func everyone(b bus.Bus) bus.Topic[wire.Chat] { return bus.NewTopic[wire.Chat](b, "chat.everyone") }

// privacies carries an account's new settings to all of its presences.
func privacies(b bus.Bus, account store.AccountID) bus.Topic[store.Privacy] {
	return bus.NewTopic[store.Privacy](b, fmt.Sprintf("account.%d.privacy", account))
}

// aliases carries to an account's presences the name under which someone whom it
// ignores is about to play.
func aliases(b bus.Bus, account store.AccountID) bus.Topic[string] {
	return bus.NewTopic[string](b, fmt.Sprintf("account.%d.aliases", account))
}

// watchRequest asks to watch a character, to go on watching, or to stop.
type watchRequest struct {
	To          stream.Address // where the watcher's frames go
	Name        string         // the watcher's
	Renew, Stop bool
	Whole       bool // with Renew: a frame was lost, so start again from a whole view
}

// watchReply answers a watchRequest.
type watchReply struct {
	Code    wire.RefusalCode
	Refusal string
}

func watchRequests(b bus.Bus, id wire.CharacterID) bus.Service[watchRequest, watchReply] {
	return bus.NewService[watchRequest, watchReply](b, fmt.Sprintf("character.%d.watch", id))
}

// frame is a view for a watcher or, in its note, the reason that there will be no more.
type frame = stream.Message[string]
