package world

import (
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// LinkID names one client's connection. Zones know clients only by it, so a
// client that has been replaced can no longer move the character.
type LinkID uint64

// Order is an intent on its way to a zone.
type Order struct {
	Link   LinkID
	Intent wire.Intent
}

// Orders is where a zone listens for its players' intents.
func Orders(b bus.Bus, zone wire.ZoneID) bus.Topic[Order] {
	return bus.NewTopic[Order](b, fmt.Sprintf("zone.%v.orders", zone))
}

// Delivery is what a zone sends to a client.
type Delivery struct {
	wire.Update
	// Farewell, if not nil, ends the link.
	Farewell *wire.Farewell
}

// Deliveries is where a client listens.
func Deliveries(b bus.Bus, link LinkID) bus.Topic[Delivery] {
	return bus.NewTopic[Delivery](b, fmt.Sprintf("link.%d", link))
}

// Events is one of a zone's four streams of raw events. They tell everything,
// seen or not, so they must never be passed on to an ordinary player.
func Events(b bus.Bus, zone wire.ZoneID, topic wire.Topic) bus.Topic[wire.ZoneEvent] {
	return bus.NewTopic[wire.ZoneEvent](b, fmt.Sprintf("zone.%v.events.%s", zone, topic))
}

// arrival asks a zone to admit a character, played over a link.
type arrival struct {
	Link      LinkID
	Character game.Character
}

// parting tells a zone that a link has ended.
type parting struct {
	Link LinkID
	Quit bool // on purpose
}

func arrivals(b bus.Bus, zone wire.ZoneID) bus.Service[arrival, wire.Done] {
	return bus.NewService[arrival, wire.Done](b, fmt.Sprintf("zone.%v.arrive", zone))
}

func partings(b bus.Bus, zone wire.ZoneID) bus.Service[parting, wire.Done] {
	return bus.NewService[parting, wire.Done](b, fmt.Sprintf("zone.%v.part", zone))
}
