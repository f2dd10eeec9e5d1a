package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

const turnEvery = 200 * time.Millisecond

// bot is a player who does a little of everything, quickly. It takes the place of a session too.
type bot struct {
	sim     *simulation
	id      wire.CharacterID
	account store.AccountID
	name    string
	dice    *rand.Rand
	witness witness

	link    *link // nil while it is logged out
	dropped bool  // its link is to drop
	seq     uint32
	resting uint32 // the Seq of its first intent after the last fault
	party   wire.Party
	errand  errand
	until   time.Time // when it gives up the errand
}

// link is one login. It implements world.Client.
type link struct {
	*world.Conn
	bot   *bot
	node  *node
	view  *wire.View
	ended bool
	party *wire.Party // as the connection was last told
}

// action is what a bot does with its turn, without the lock. It may take time.
type action func()

func newBot(s *simulation, index int) *bot {
	name := fmt.Sprint("bot", index+1)
	outfit := func(c game.Character) game.Character {
		c.Gold = startingGold
		return c
	}
	made, err := s.db.CreateCharacter(s.t.Context(), store.NewCharacter{Name: name, Skeleton: name, Outfit: outfit})
	if err != nil {
		s.t.Fatal(err)
	}
	b := &bot{sim: s, id: made.ID, account: made.Account, name: name, dice: rand.New(rand.NewPCG(s.seed, uint64(made.ID)))}
	b.witness = witness{sim: s, name: name, depths: map[wire.RunID]int{}}
	return b
}

func (l *link) Deliver(update wire.Update) {
	b := l.bot
	b.sim.mu.Lock()
	defer b.sim.mu.Unlock()
	if l != b.link || l.node.stopped {
		return
	}
	if v := update.View; v != nil {
		if !v.Continues(l.view) {
			b.sim.trace.note("%s is in %v at %v", b.name, v.Zone, v.Self.At)
		}
		l.view = v.Clone()
		b.witness.see(l.view)
	}
	for _, event := range update.Events {
		switch event := event.(type) {
		case wire.RunEnded:
			b.witness.hearOfResult(event.ID)
		case wire.Line:
			b.sim.trace.note("%s reads: %s", b.name, event.Text)
			if strings.HasPrefix(event.Text, b.name+" wins the ") || strings.HasPrefix(event.Text, b.name+" is given the ") {
				b.witness.rolls = append(b.witness.rolls, time.Now())
			}
		}
	}
}

func (l *link) End(farewell *wire.Farewell) {
	l.bot.sim.trace.note("%s is sent away: %s", l.bot.name, farewell.Reason)
	l.bot.sim.locked(func() { l.ended = true })
}

// play takes turns until the simulation ends.
func (b *bot) play() {
	s := b.sim
	for !s.holds(func() bool { return s.quitting && b.link == nil }) {
		time.Sleep(turnEvery + 10*s.latency(b.name))
		var act action
		s.locked(func() { act = b.decide() })
		if act != nil {
			act()
		}
	}
}

// decide is called with the lock.
func (b *bot) decide() action {
	l := b.link
	switch {
	case l == nil:
		return b.logIn()
	case l.ended || !l.node.open || b.dropped || b.sim.quitting:
		b.dropped = false
		return b.logOut(false)
	case l.view == nil:
		return nil
	case l.party == nil || !sameParty(*l.party, b.party):
		party := b.party
		l.party = &party
		return func() { l.SetParty(party) }
	case l.view.Run != nil:
		return b.delve()
	case b.sim.budget == 0:
		return b.rest()
	}
	return b.busy()
}

// logIn enters by any node. If the bot is playing already, the new link takes over the body.
func (b *bot) logIn() action {
	s, n, former := b.sim, b.sim.anyOpenNode(), b.link
	if n == nil || s.quitting {
		return nil
	}
	l := &link{bot: b, node: n}
	b.link = l
	return func() {
		l.Conn = n.world.Dial(l)
		err := l.Enter(b.id)
		s.trace.note("%s logs in by %s: %v", b.name, n.id, err)
		if former != nil {
			former.Close()
		}
		s.locked(func() { l.ended = l.ended || err != nil })
	}
}

func (b *bot) logOut(quit bool) action {
	l := b.link
	return func() {
		b.sim.trace.note("%s logs out", b.name)
		l.Leave(quit)
		l.Close()
		b.sim.locked(func() { b.link = nil })
	}
}

func (b *bot) send(intent wire.Intent) action {
	b.seq++
	intent.Seq = b.seq
	l := b.link
	return func() { l.Send(intent) }
}

// request makes a call that the bot waits for.
func (b *bot) request(what string, call func(context.Context) error) action {
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), 4*time.Second)
		defer cancel()
		b.sim.trace.note("%s %s: %v", b.name, what, call(ctx))
	}
}

// rest only asks for an answer, to show that the world is there.
func (b *bot) rest() action {
	if b.resting == 0 {
		b.resting = b.seq + 1
	}
	return b.send(wire.Intent{Kind: wire.CancelTrade})
}

func (b *bot) rested() bool {
	return b.resting != 0 && b.link.view.Answered+1 >= max(b.seq, b.resting+1)
}

func (b *bot) chance(percent int) bool { return b.dice.IntN(100) < percent }

// pick is one of some things by chance.
func pick[T any](b *bot, among []T) T { return among[b.dice.IntN(len(among))] }
