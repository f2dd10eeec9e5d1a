package admin

import (
	"fmt"
	"net/netip"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// decree is an order to every office: a Closure, or else something for some visitors.
type decree struct {
	To       audience
	Notice   string         // for their logs
	Farewell *wire.Farewell // ends their links
	Ban      bool           // is why
	Closure  *closure
}

// audience picks visitors. One field is set.
type audience struct {
	Everyone  bool
	Character wire.CharacterID
	Account   store.AccountID
	Key       string
	Range     netip.Prefix
}

// closure starts a countdown in place of any other, or cancels it. It gives a
// length of time, because servers' clocks may disagree.
type closure struct {
	In     time.Duration
	Reason string
	Cancel bool
}

func decrees(b bus.Bus) bus.Topic[decree] { return bus.NewTopic[decree](b, "admin.decrees") }

// survey asks a server how it is doing, and for the larger parts if wanted.
type survey struct{ Origins, History bool }

// standing answers a survey.
type standing struct {
	Node       string
	Pack       string // its digest
	Totals     meter.Totals
	Zones      []world.ZoneStatus
	History    []meter.Sample // only the latest few, unless asked for
	Origins    []origin
	ShutdownIn *time.Duration
}

func surveys(b bus.Bus, node string) bus.Service[survey, standing] {
	return bus.NewService[survey, standing](b, "node."+node+".survey")
}

// packFiles is a pack on its way to a server.
type packFiles struct{ Files map[string]string }

func reloads(b bus.Bus, node string) bus.Service[packFiles, wire.Done] {
	return bus.NewService[packFiles, wire.Done](b, "node."+node+".reload")
}

// origin is where a character is being played from.
type origin struct {
	Character wire.CharacterID
	Key       string
	Addr      netip.Addr
}

// glimpse is a player at this moment.
type glimpse struct {
	Origin origin
	View   *wire.View
}

// glimpses is answered while someone is playing the character.
func glimpses(b bus.Bus, id wire.CharacterID) bus.Service[wire.Done, glimpse] {
	return bus.NewService[wire.Done, glimpse](b, fmt.Sprintf("character.%d.glimpse", id))
}
