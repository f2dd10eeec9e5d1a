package cluster

import (
	"context"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

func packs(b bus.Bus, node string) bus.Service[wire.Done, map[string]string] {
	return bus.NewService[wire.Done, map[string]string](b, "node."+node+".pack")
}

// cleanUp mends what dead nodes and lost messages leave behind. What fails is
// tried again next time.
func (n *Node) cleanUp(ctx context.Context) {
	if _, leased := n.Term(); !leased {
		return
	}
	if err := n.cfg.Store.FreeOrphans(ctx, n.world.HeldCharacters(ctx), orphanAfter); err != nil {
		n.cfg.Log.Warn("stray characters could not be let go", "error", err)
	}
	if err := n.cfg.Store.DeleteDeadNodes(ctx); err != nil {
		n.cfg.Log.Warn("dead nodes could not be forgotten", "error", err)
	}
	if err := n.catchUp(ctx); err != nil {
		n.cfg.Log.Warn("this node could not fetch the cluster's newest pack", "error", err)
	}
}

// catchUp takes the pack of whichever node changed its own last, in case this
// node missed a reload.
func (n *Node) catchUp(ctx context.Context) error {
	nodes, err := n.cfg.Store.Nodes(ctx)
	mine := slices.IndexFunc(nodes, func(node store.Node) bool { return node.ID == n.cfg.ID })
	if err != nil || mine < 0 {
		return err
	}
	newest := slices.MaxFunc(nodes, func(a, b store.Node) int { return a.PackSince.Compare(b.PackSince) })
	if own := n.world.Pack().Digest(); newest.Pack == own || nodes[mine].Pack != own {
		return nil // the latter: this node has just reloaded, and its row is about to say so
	}
	files, err := packs(n.cfg.Bus, newest.ID).Call(ctx, wire.Done{})
	if err != nil {
		return err
	}
	pack, err := n.world.Pack().Extensions().PackFromFiles(files)
	if err != nil {
		return err
	}
	n.cfg.Log.Info("this node had missed a reload, and takes the cluster's pack", "from", newest.ID)
	return n.world.Reload(ctx, pack)
}
