package admin

import (
	"cmp"
	"context"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func kickFarewell(reason string) *wire.Farewell {
	return &wire.Farewell{Reason: withReason("You have been kicked from the server.", reason)}
}

func (c *call) kick() (wire.Report, error) {
	p, err := c.findToKick()
	if err == nil {
		err = cmp.Or(c.checkOutranks(p), c.confirm("Disconnect %s?", p.Name))
	}
	if err == nil && c.Store.Shared() {
		err = c.Store.AddKick(c.ctx, p.ID, c.text(1))
	}
	if err != nil {
		return wire.Report{}, err
	}
	directives(c.Bus).Publish(directive{To: recipients{Character: p.ID}, Farewell: kickFarewell(c.text(1))})
	if !c.awaitLogout(p.Name) {
		return done("Kicked %s. The body will go in a moment, as after a lost link.", p.Name), nil
	}
	return done("Kicked %s.", p.Name), nil
}

// findToKick takes the store's word that someone is online, since in a cluster the
// bus may not reach their gateway.
func (c *call) findToKick() (store.Person, error) {
	p, err := c.find(c.ctx, c.words[0])
	if err != nil || c.Store.Shared() && p.Zone != (wire.ZoneID{}) {
		return p, err
	}
	p, _, err = c.connected(c.ctx, c.words[0])
	return p, err
}

// awaitLogout waits a little for a character to be out of the world, so that the
// next list agrees with the report. One who is in a fight takes longer.
func (c *call) awaitLogout(name string) bool {
	const within, every = 500 * time.Millisecond, 10 * time.Millisecond
	for end := time.Now().Add(within); c.ctx.Err() == nil && time.Now().Before(end); time.Sleep(every) {
		if p, err := c.Store.FindCharacter(c.ctx, name); err == nil && p.Zone == (wire.ZoneID{}) {
			return true
		}
	}
	return false
}

// enforceKicks expels those who were kicked and have played on. Whoever has come back
// since is spared. What cannot be read now is read next time.
func (svc *Service) enforceKicks(ctx context.Context) {
	asked := time.Now() // before the store answers, so that no kick seems later than it was
	kicks, err := svc.cfg.Store.Kicks(ctx)
	if err != nil || len(kicks) == 0 {
		return
	}
	of := map[wire.CharacterID]store.Kick{}
	for _, kick := range kicks {
		of[kick.Character] = kick
	}
	for _, sess := range svc.listSessions() {
		p := sess.playing.Load()
		if p == nil {
			continue
		}
		if kick, kicked := of[p.ID]; kicked && asked.Sub(p.since) > kick.Age {
			sess.client.Expel(kickFarewell(kick.Reason))
		}
	}
}
