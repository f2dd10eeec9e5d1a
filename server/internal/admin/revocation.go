package admin

import (
	"context"
	"sync"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// revocation ends a way into an account: one of its keys, or the account itself
// when it is merged into another.
type revocation struct {
	Account    store.AccountID
	Key        string
	MergedInto store.AccountID
}

func revocations(b bus.Bus, node string) bus.Service[revocation, wire.Done] {
	return bus.NewService[revocation, wire.Done](b, "node."+node+".revoke")
}

// Revoked tells the links of every other server that a key has been revoked. It
// waits for them, so that none gets a code after the account's codes have ended.
func (svc *Service) Revoked(ctx context.Context, account store.AccountID, key string) {
	svc.revokeElsewhere(ctx, revocation{Account: account, Key: key})
}

// Merged tells the links of every server that an account has become part of another.
func (svc *Service) Merged(ctx context.Context, from, into store.AccountID) {
	r := revocation{Account: from, MergedInto: into}
	svc.revokeHere(r)
	svc.revokeElsewhere(ctx, r)
}

func (svc *Service) revokeElsewhere(ctx context.Context, r revocation) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statusTimeout)
	defer cancel()
	var telling sync.WaitGroup
	defer telling.Wait()
	for _, node := range svc.cfg.Nodes(ctx) {
		if node == svc.cfg.Node {
			continue
		}
		telling.Go(func() {
			if _, err := revocations(svc.cfg.Bus, node).Call(ctx, r); err != nil {
				svc.cfg.Log.Warn("a node did not confirm that the sessions of a revoked key or a merged account have ended",
					"node", node, "account", r.Account, "key", r.Key, "error", err)
			}
		})
	}
}

func (svc *Service) revokeHere(r revocation) {
	for _, sess := range svc.listSessions() {
		if r.MergedInto != 0 {
			sess.client.Merged(r.Account, r.MergedInto)
		} else {
			sess.client.Revoked(r.Account, r.Key)
		}
	}
}

func (svc *Service) evict(_ context.Context, r revocation) (wire.Done, error) {
	svc.revokeHere(r)
	return wire.Done{}, nil
}
