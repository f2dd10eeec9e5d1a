package admin

import (
	"context"
	"sync"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// packProblems has what is wrong with a watched pack, for those who may be its authors.
type packProblems struct {
	mu     sync.Mutex
	latest wire.PackProblems
}

// Reload is the command "reload" for a server on its own, with nobody to confirm it. It
// does nothing if the pack is the one that is running.
func (svc *Service) Reload(ctx context.Context, pack *game.Pack) error {
	if pack.Digest() == svc.cfg.World.Pack().Digest() {
		return nil
	}
	if _, err := svc.cfg.checkSameGame(ctx, pack, ""); err != nil {
		return err
	}
	if err := svc.cfg.Store.SetPack(ctx, pack); err != nil {
		return err
	}
	return svc.runPack(ctx, pack)
}

// ShowProblems tells the pack's authors what is wrong with it now, as they play or when they enter.
func (svc *Service) ShowProblems(problems wire.PackProblems) {
	svc.problems.mu.Lock()
	svc.problems.latest = problems
	svc.problems.mu.Unlock()
	for _, sess := range svc.listSessions() {
		if sess.playing.Load() != nil {
			svc.problems.showTo(sess)
		}
	}
}

// showTo says nothing of a sound pack to someone who has heard of no problem.
func (p *packProblems) showTo(sess *Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var shown wire.PackProblems
	if len(p.latest.Errors)+len(p.latest.Warnings) > 0 && sess.mayBeAuthor() {
		shown = p.latest
	}
	some := len(shown.Errors)+len(shown.Warnings) > 0
	if some || sess.shownProblems {
		sess.client.Deliver(wire.Update{Events: []wire.Event{shown}})
	}
	sess.shownProblems = some
}

// mayBeAuthor is true of an admin, and of whoever plays on the server's own machine. A
// problem quotes the pack, which would spoil it for the rest.
func (sess *Session) mayBeAuthor() bool {
	return sess.addr.IsLoopback() || sess.member().role >= wire.Admin
}
