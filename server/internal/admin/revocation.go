package admin

import (
	"context"
	"sync"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// revocation is a key that an account has given up.
type revocation struct {
	Account store.AccountID
	Key     string
}

func revocations(b bus.Bus, node string) bus.Service[revocation, wire.Done] {
	return bus.NewService[revocation, wire.Done](b, "node."+node+".revoke")
}

// Revoked tells the links of every other server that a key has been revoked. It
// waits for them, so that none gets a code after the account's codes have ended.
func (o *Office) Revoked(ctx context.Context, account store.AccountID, key string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), surveyWithin)
	defer cancel()
	var telling sync.WaitGroup
	defer telling.Wait()
	for _, node := range o.cfg.Nodes(ctx) {
		if node == o.cfg.Node {
			continue
		}
		telling.Go(func() {
			if _, err := revocations(o.cfg.Bus, node).Call(ctx, revocation{account, key}); err != nil {
				o.cfg.Log.Warn("a node did not confirm that a revoked key's sessions have ended", "node", node, "key", key, "error", err)
			}
		})
	}
}

func (o *Office) evict(_ context.Context, r revocation) (wire.Done, error) {
	for _, v := range o.present() {
		v.client.Revoked(r.Account, r.Key)
	}
	return wire.Done{}, nil
}
