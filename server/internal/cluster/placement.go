package cluster

import (
	"context"
	"fmt"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

func loads(b bus.Bus, node string) bus.Service[wire.ZoneID, wire.Done] {
	return bus.NewService[wire.ZoneID, wire.Done](b, "node."+node+".load")
}

// EnsureLoaded implements world.Cluster. A zone with no live owner goes to the least
// loaded node. Two nodes may be asked at once; the database lets one claim it.
func (n *Node) EnsureLoaded(ctx context.Context, zone wire.ZoneID) error {
	if _, leased := n.Term(); !leased { // the others may no longer speak its protocol
		return fmt.Errorf("node %s has no lease: %w", n.cfg.ID, bus.ErrNobody)
	}
	owner, err := n.cfg.Store.Owner(ctx, zone)
	if err != nil {
		return err
	}
	if owner == "" {
		nodes, err := n.cfg.Store.Nodes(ctx)
		if err != nil {
			return err
		}
		nodes = slices.DeleteFunc(nodes, func(node store.Node) bool { return !node.Zones })
		if len(nodes) == 0 {
			return fmt.Errorf("no node runs zones: %w", bus.ErrNobody)
		}
		owner = slices.MinFunc(nodes, func(a, b store.Node) int { return a.Load - b.Load }).ID
	}
	// An owner is asked too, in case it lost the zone without being able to say so.
	_, err = loads(n.cfg.Bus, owner).Call(ctx, zone)
	return err
}

func (n *Node) load(ctx context.Context, zone wire.ZoneID) (wire.Done, error) {
	if _, leased := n.Term(); !leased || !n.describe().Zones {
		return wire.Done{}, fmt.Errorf("node %s takes no zones just now: %w", n.cfg.ID, bus.ErrNobody)
	}
	return wire.Done{}, n.world.Load(ctx, zone)
}
