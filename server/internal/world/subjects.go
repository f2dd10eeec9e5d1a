package world

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// lineID names one stay of a Line. Zones know clients only by it, so a client that has
// been replaced can no longer move the character. Zero is no line.
type lineID uint64

// order is a player's wish on its way to a zone: an intent, unless one of the
// other fields is set.
type order struct {
	Line   lineID
	Intent wire.Intent
	Chat   *wire.Chat
	Party  *wire.Party
	Follow wire.ZoneID
	// Exclude is someone who is no longer in Party. It comes by no line.
	Exclude wire.CharacterID
}

func orders(b bus.Bus, zone wire.ZoneID) bus.Topic[order] {
	return bus.NewTopic[order](b, fmt.Sprintf("zone.%v.orders", zone))
}

// delivery is what a zone sends to a line.
type delivery struct {
	wire.Update
	Number uint64 // of the updates to one line, from 1
	// Farewell, if not nil, ends the line.
	Farewell *wire.Farewell
	// Moved says that the character has left the zone for another, and that the
	// line should enter the world again.
	Moved bool
	Copy  int // which copy of its new floor to enter, if that matters
}

func deliveries(b bus.Bus, line lineID) bus.Topic[delivery] {
	return bus.NewTopic[delivery](b, fmt.Sprintf("line.%d", line))
}

// relays reaches a character's line from a zone that the character is not in.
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

// collection asks a zone to hand over a letter, or all that fit.
type collection struct {
	Line   lineID
	Letter wire.ItemID
}

// arrival asks a zone to admit a character whose row names it.
type arrival struct {
	Line      lineID
	Character wire.CharacterID
	Party     *wire.Party
	Copy      int // as in delivery
}

// parting tells a zone that a line has ended.
type parting struct {
	Line lineID
	Quit bool // on purpose
}

func arrivals(b bus.Bus, zone wire.ZoneID) bus.Service[arrival, wire.Done] {
	return bus.NewService[arrival, wire.Done](b, fmt.Sprintf("zone.%v.arrive", zone))
}

func partings(b bus.Bus, zone wire.ZoneID) bus.Service[parting, wire.Done] {
	return bus.NewService[parting, wire.Done](b, fmt.Sprintf("zone.%v.part", zone))
}

func collections(b bus.Bus, zone wire.ZoneID) bus.Service[collection, wire.Done] {
	return bus.NewService[collection, wire.Done](b, fmt.Sprintf("zone.%v.collect", zone))
}
