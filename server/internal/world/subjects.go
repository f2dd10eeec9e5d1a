package world

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// connID names one attachment of a Conn. Zones know clients only by it, so a client
// that has been replaced can no longer move the character. Zero is no connection.
type connID uint64

// command is a player's input on its way to a zone: an intent, unless one of the
// other fields is set.
type command struct {
	Conn   connID `json:"Line"`
	Intent wire.Intent
	Chat   *wire.Chat
	Party  *wire.Party
	Follow wire.ZoneID
	// Exclude is someone who is no longer in Party. It comes by no connection.
	Exclude wire.CharacterID
}

func commands(b bus.Bus, zone wire.ZoneID) bus.Topic[command] {
	return bus.NewTopic[command](b, fmt.Sprintf("zone.%v.orders", zone))
}

// delivery is what a zone sends to a connection.
type delivery struct {
	wire.Update
	Number uint64 // of the updates to one connection, from 1
	// Farewell, if not nil, ends the connection.
	Farewell *wire.Farewell
	// Moved says that the character has left the zone for another, and that the
	// connection should enter the world again.
	Moved bool
	Copy  int // which copy of its new floor to enter, if that matters
}

func deliveries(b bus.Bus, conn connID) bus.Topic[delivery] {
	return bus.NewTopic[delivery](b, fmt.Sprintf("line.%d", conn))
}

// relays reaches a character's connection from a zone that the character is not in.
func relays(b bus.Bus, id wire.CharacterID) bus.Topic[wire.Update] {
	return bus.NewTopic[wire.Update](b, fmt.Sprintf("character.%d.relays", id))
}

// Events is one of a zone's four streams of raw events. They tell everything,
// seen or not, so they must never be passed on to an ordinary player.
func Events(b bus.Bus, zone wire.ZoneID, topic wire.Topic) bus.Topic[wire.ZoneEvent] {
	return bus.NewTap[wire.ZoneEvent](b, fmt.Sprintf("zone.%v.events.%s", zone, topic))
}

// News is where zones announce what the whole server should hear.
func News(b bus.Bus) bus.Topic[wire.Chat] { return bus.NewTopic[wire.Chat](b, "news") }

// mailRequest asks a zone to hand over a letter, or all that fit.
type mailRequest struct {
	Conn   connID `json:"Line"`
	Letter wire.ItemID
}

// enterRequest asks a zone to admit a character whose row names it.
type enterRequest struct {
	Conn      connID `json:"Line"`
	Character wire.CharacterID
	Party     *wire.Party
	Copy      int // as in delivery
}

// leaveRequest tells a zone that a connection has ended.
type leaveRequest struct {
	Conn connID `json:"Line"`
	Quit bool   // on purpose
}

func enterRequests(b bus.Bus, zone wire.ZoneID) bus.Service[enterRequest, wire.Done] {
	return bus.NewService[enterRequest, wire.Done](b, fmt.Sprintf("zone.%v.arrive", zone))
}

func leaveRequests(b bus.Bus, zone wire.ZoneID) bus.Service[leaveRequest, wire.Done] {
	return bus.NewService[leaveRequest, wire.Done](b, fmt.Sprintf("zone.%v.part", zone))
}

func mailRequests(b bus.Bus, zone wire.ZoneID) bus.Service[mailRequest, wire.Done] {
	return bus.NewService[mailRequest, wire.Done](b, fmt.Sprintf("zone.%v.collect", zone))
}
