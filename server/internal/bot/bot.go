// Package bot plays the game as a decent player would, knowing only what a
// player's views and events show. It names no content: it reads what abilities
// and items do from the sheet, so it plays any pack.
//
// A Bot is pure. Updates go in, time passes a tick at a time, and intents come
// out; the same seed and updates give the same intents. It is slow on purpose:
// it takes a moment to notice things, acts a few times a second, and spends
// longer in menus, so that its times and deaths say something about people's.
package bot

import (
	"math/rand/v2"

	"example.com/undercroft/game/wire"
)

// How long things take a person.
const (
	quickest = 6 * wire.Second / 20 // to react; the slowest is two ticks more
	keyPress = wire.Second / 4
	menu     = 3 * wire.Second / 2
	reading  = 4 * wire.Second
	// glance is how often a bot with nothing to do looks again.
	glance wire.Tick = 2
)

// Config is a bot's character.
type Config struct {
	Seed     uint64 // for its reaction times
	Reckless bool   // it ignores telegraphs
}

// Bot is one player's mind and hands. It is not safe for concurrent use.
type Bot struct {
	cfg  Config
	dice *rand.Rand

	view  *wire.View
	me    *wire.Self // in view
	now   wire.Tick  // on the zone's clock
	clock wire.Tick  // its own, which runs on across zones
	party wire.Party
	visit *wire.Visit // while it is at a fixture

	lastAction
	journey
	floors   map[wire.FloorAddress]*floor
	floor    *floor // the one that it is on
	paths    pathfinder
	noticed  map[stimulus]wire.Tick // when it will have taken each in
	attempts map[attempt]wire.Tick  // when each is worth making again
	diedAt   wire.Tick
	slotsFor int // the level for which its abilities were chosen
}

// lastAction is what a bot last did.
type lastAction struct {
	last     wire.Intent
	doing    string
	freeAt   wire.Tick // it decides nothing before this
	castAt   wire.Tick
	restFrom wire.Tick   // zero unless it needs rest
	fetching *wire.Point // the loot that it is walking to
}

// action is a decision. One with no intent is a decision to wait.
type action struct {
	wire.Intent
	doing string
	takes wire.Tick
}

// New returns a bot that has seen nothing yet.
func New(cfg Config) *Bot {
	return &Bot{
		cfg: cfg, dice: rand.New(rand.NewPCG(cfg.Seed, 0)),
		floors: map[wire.FloorAddress]*floor{}, noticed: map[stimulus]wire.Tick{}, attempts: map[attempt]wire.Tick{},
	}
}

// Doing says in a few words what the bot is about.
func (b *Bot) Doing() string { return b.doing }

// Won reports whether the bot has seen the ending or, in a game that has none,
// has taken the last stairs.
func (b *Bot) Won() bool { return b.won }

// Observe takes in what the player would be shown.
func (b *Bot) Observe(update wire.Update) {
	if update.View != nil {
		b.see(update.View)
	}
	for _, event := range update.Events {
		switch event := event.(type) {
		case wire.Visit:
			b.readVisit(event)
		case wire.Party:
			b.party = event
		case wire.Ending:
			b.won = true
		}
	}
}

func (b *Bot) see(v *wire.View) {
	was := b.view
	b.view, b.me, b.now = v, &v.Self, v.Now
	b.won = b.won || v.Self.Sheet.Won
	if !v.Continues(was) {
		b.arrive(was)
	}
	if v.Self.Death != nil && (was == nil || was.Self.Death == nil) {
		b.countDeath()
	}
	b.floor.observe(v, b.clock)
}

// Tick lets one tick pass, and returns what the bot does in it, if anything.
func (b *Bot) Tick() (intent wire.Intent, acts bool) {
	b.clock++
	b.now++
	if b.view == nil || b.clock < b.freeAt {
		return wire.Intent{}, false
	}
	a := b.decide()
	b.doing, b.freeAt = a.doing, b.clock+max(a.takes, glance)
	if a.Kind == "" {
		return wire.Intent{}, false
	}
	a.Seq = b.last.Seq + 1
	b.last = a.Intent
	return a.Intent, true
}

// decide goes through a player's concerns, the most pressing first.
func (b *Bot) decide() *action {
	if b.me.Death != nil {
		return b.respawn()
	}
	for _, concern := range [...]func() *action{
		b.interrupt, b.dodge, b.awaitCast, b.heal, b.fight, b.revive,
		b.roll, b.pickUpLoot, b.equipBest, b.assignSlots, b.trade, b.quest, b.rest, b.hunt, b.approachFixture, b.follow, b.gatherParty,
	} {
		if a := concern(); a != nil {
			return a
		}
	}
	return b.advance()
}

func (b *Bot) reaction() wire.Tick { return quickest + wire.Tick(b.dice.IntN(3)) }

// stimulus is something that a player must notice before acting on it: a creature,
// or a cast of one.
type stimulus struct {
	who   wire.EntityID
	name  string
	start wire.Tick
}

// aware reports whether the bot has had time to take in something in view.
func (b *Bot) aware(s stimulus) bool {
	at, ok := b.noticed[s]
	if !ok {
		at = b.view.Now + b.reaction()
		b.noticed[s] = at
	}
	return b.now >= at
}

// attempt names something that may come to nothing, for reasons that a view
// does not show.
type attempt struct {
	kind wire.IntentKind
	name string
	id   int64
}

// try reports whether an attempt is worth making, and if so puts off the next.
func (b *Bot) try(a attempt, pause wire.Tick) bool {
	if b.clock < b.attempts[a] {
		return false
	}
	b.attempts[a] = b.clock + pause
	return true
}

// stay stands still.
func (b *Bot) stay(doing string) *action {
	if b.me.Walking {
		return &action{wire.Intent{Kind: wire.Halt}, doing, keyPress}
	}
	return &action{doing: doing}
}

// walk sets out on a walk, unless it is on that walk already.
func (b *Bot) walk(kind wire.IntentKind, to wire.Point, doing string) *action {
	if b.me.Walking && b.last.Kind == kind && b.last.At == to {
		return &action{doing: doing}
	}
	return &action{wire.Intent{Kind: kind, At: to}, doing, b.reaction()}
}

// step takes one step, as soon as the last is over.
func (b *Bot) step(to wire.Point, doing string) *action {
	if s := b.me.Step; b.now < s.Start+s.Length && !b.me.Walking {
		return &action{doing: doing}
	}
	return &action{wire.Intent{Kind: wire.Move, Dir: b.me.At.Toward(to)}, doing, b.pace()}
}

// pace is how long a step takes, going by the last.
func (b *Bot) pace() wire.Tick { return max(b.me.Step.Length, 3) }

func percent(a *wire.Actor) int { return 100 * a.Health / max(1, a.MaxHealth) }
