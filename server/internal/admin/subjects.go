package admin

import (
	"fmt"
	"net/netip"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/world"
)

// directive is an order to every server's Service: a Closure, or else something for some sessions.
type directive struct {
	To       recipients
	Notice   string         // for their logs
	Farewell *wire.Farewell // ends their links
	Ban      bool           // is why
	Closure  *shutdownOrder
}

// recipients picks sessions. One field is set.
type recipients struct {
	Everyone  bool
	Character wire.CharacterID
	Account   store.AccountID
	Key       string
	Range     netip.Prefix
	Role      wire.Role // those who have it, or a higher one
}

// shutdownOrder starts a countdown in place of any other, or cancels it. It gives a
// length of time, because servers' clocks may disagree.
type shutdownOrder struct {
	In     time.Duration
	Reason string
	Cancel bool
}

func directives(b bus.Bus) bus.Topic[directive] { return bus.NewTopic[directive](b, "admin.decrees") }

// statusRequest asks a server how it is doing, and for the larger parts if wanted.
type statusRequest struct{ Origins, History bool }

// nodeStatus answers a statusRequest.
type nodeStatus struct {
	Node       string
	Pack       string // its digest
	Totals     meter.Totals
	Zones      []world.ZoneStatus
	History    []meter.Sample // only the latest few, unless asked for
	Origins    []origin
	ShutdownIn *time.Duration
}

func statusRequests(b bus.Bus, node string) bus.Service[statusRequest, nodeStatus] {
	return bus.NewService[statusRequest, nodeStatus](b, "node."+node+".survey")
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
	RoundTrip wire.Tick
}

// playerReply is a player at this moment.
type playerReply struct {
	Origin origin
	View   stream.Change // empty before their first
}

// playerSnapshots is answered while someone is playing the character.
func playerSnapshots(b bus.Bus, id wire.CharacterID) bus.Service[stream.Cursor, playerReply] {
	return bus.NewService[stream.Cursor, playerReply](b, fmt.Sprintf("character.%d.glimpse", id))
}
