package world

import (
	"fmt"
	"reflect"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/delta"
	"example.com/undercroft/server/internal/stream"
)

// connID names one attachment of a Conn. Zones know clients only by it, so a client
// that has been replaced can no longer move the character. Zero is no connection.
type connID = stream.Address

// command is a player's input on its way to a zone: an intent, unless one of the
// other fields is set.
type command struct {
	Conn    connID
	Intent  wire.Intent
	Chat    *wire.Chat
	Party   *wire.Party
	Follow  wire.ZoneID
	Lag     *wire.Tick // the link's round trip
	Silent  *bool      // whether the link has stopped answering
	Dealing dealing
	// Exclude is someone who is no longer in Party. It comes by no connection.
	Exclude wire.CharacterID
}

// MarshalBinary spares each key the cost of JSON.
func (c command) MarshalBinary() ([]byte, error) { return delta.Append(make([]byte, 0, 64), &c), nil }

// UnmarshalBinary undoes MarshalBinary.
func (c *command) UnmarshalBinary(data []byte) error { return delta.Unmarshal(data, c) }

// Layout is a digest of the messages whose fields go by position. Nodes that
// differ in it cannot understand each other.
func Layout() string { return delta.Layout(reflect.TypeFor[command](), reflect.TypeFor[wire.View]()) }

// commands go by pointer, so that a host's queue of them is small.
func commands(b bus.Bus, zone wire.ZoneID) bus.Topic[*command] {
	return bus.NewTopic[*command](b, fmt.Sprintf("zone.%v.orders", zone))
}

// delivery is what a zone sends to a connection, on a stream to its id.
type delivery = stream.Message[ending]

// ending is why a delivery is the last from its zone. It is zero in any other.
type ending struct {
	// Farewell, if not nil, ends the connection.
	Farewell *wire.Farewell
	// Moved says that the character has left the zone for another, and that the
	// connection should enter the world again.
	Moved bool
	Copy  int // which copy of its new floor to enter, if that matters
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
	Conn   connID
	Letter wire.ItemID
}

// parcelRequest asks a zone to send a parcel.
type parcelRequest struct {
	Conn   connID
	Parcel game.Parcel
	Note   string
}

// enterRequest asks a zone to admit a character whose row names it.
type enterRequest struct {
	Conn      connID
	Character wire.CharacterID
	Party     *wire.Party
	Copy      int // as in ending
	// Login is when the connection first entered, in Unix nanoseconds by its own node's clock.
	Login int64
	// Again says that the connection only follows its character, and so yields to a later login.
	Again bool
}

// leaveRequest tells a zone that a connection has ended.
type leaveRequest struct {
	Conn connID
	Quit bool // on purpose
}

// leaveReply answers a leaveRequest.
type leaveReply struct {
	Lingers bool // the body is still in the zone
}

func enterRequests(b bus.Bus, zone wire.ZoneID) bus.Service[enterRequest, wire.Done] {
	return bus.NewService[enterRequest, wire.Done](b, fmt.Sprintf("zone.%v.arrive", zone))
}

func leaveRequests(b bus.Bus, zone wire.ZoneID) bus.Service[leaveRequest, leaveReply] {
	return bus.NewService[leaveRequest, leaveReply](b, fmt.Sprintf("zone.%v.part", zone))
}

func mailRequests(b bus.Bus, zone wire.ZoneID) bus.Service[mailRequest, wire.Done] {
	return bus.NewService[mailRequest, wire.Done](b, fmt.Sprintf("zone.%v.collect", zone))
}

func parcelRequests(b bus.Bus, zone wire.ZoneID) bus.Service[parcelRequest, wire.Done] {
	return bus.NewService[parcelRequest, wire.Done](b, fmt.Sprintf("zone.%v.post", zone))
}
