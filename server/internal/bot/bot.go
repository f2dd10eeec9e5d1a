// Package bot plays the game as a person would, knowing only what a player's
// views and events show. It names no content and reads no sentence: it goes by
// what the view says that abilities, items, creatures and terrain do, so it plays
// any pack.
//
// A Bot is pure. Updates go in, time passes a tick at a time, and intents come
// out; the same seed and updates give the same intents. It is slow on purpose:
// it takes a moment to notice things, acts a few times a second, and spends
// longer in menus, so that its times and deaths say something about people's.
//
// A bot is made of parts, each of which holds those that it uses:
//
//   - knowledge: senses (the view, the clock and the lag), atlas (the floors that it
//     has seen) and threats (what will hurt, where and when);
//   - means: walker (ways across a floor), footwork (steps in a fight),
//     arsenal (the abilities at hand), appraiser (what each would do now) and
//     composer (which notes to play);
//   - concerns, which propose actions: defence, fighter, masher, hunter, medic,
//     refiller, bag, builder, hirer, errands, talker, party, journey, delver and graveRobber.
//
// A [Style] is an order of concerns. A diary beside them says why a bot is stuck.
package bot

import "example.com/undercroft/game/wire"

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
	Seed      uint64 // for its reaction times
	Style     Style
	Branches  bool   // it also clears every side branch
	Calling   string // the id of the one that it takes at a shrine, if any
	Companion string // the id of the calling of one that it hires, if any
	Ghosts    bool   // it wakes those of the graves that it sees
}

// Bot is one player's mind and hands. It is not safe for concurrent use.
type Bot struct {
	senses   *senses
	atlas    *atlas
	threats  *threats
	errands  *errands
	builder  *builder
	journey  *journey
	talker   *talker
	robber   *graveRobber
	diary    *diary
	refiller *refiller
	habits   habits

	doing     string
	pressedAt wire.Tick // when it last sent an intent
	freeAt    wire.Tick // before this it heeds only its reflexes
}

// action is a decision. One with no intent is a decision to wait.
type action struct {
	wire.Intent
	doing string
	takes wire.Tick
}

// concern proposes an action, or returns nil if it has nothing to ask.
type concern func() *action

func wait(doing string) *action { return &action{doing: doing} }

// New returns a bot that has seen nothing yet.
func New(cfg Config) *Bot {
	p := newParts(cfg)
	return &Bot{
		senses: p.senses, atlas: p.atlas, threats: p.threats, errands: p.errands, builder: p.builder, journey: p.journey, robber: p.robber,
		talker: p.talker, refiller: p.refiller, diary: &diary{senses: p.senses, atlas: p.atlas}, habits: styles[cfg.Style].habits(p),
	}
}

// Doing says in a few words what the bot is about.
func (b *Bot) Doing() string { return b.doing }

// Won reports whether the bot has seen the ending or, in a game that has none,
// has taken the last stairs. In a run, it reports whether the last boss has fallen.
func (b *Bot) Won() bool { return b.journey.won }

// Observe takes in what the player would be shown. It keeps the view.
func (b *Bot) Observe(update wire.Update) {
	if update.View != nil {
		b.see(update.View)
	}
	for _, event := range update.Events {
		switch event := event.(type) {
		case wire.Visit:
			b.freeAt = b.senses.clock + b.errands.read(event)
			b.builder.read(event)
		case wire.Grave:
			b.robber.offered = b.robber.offered || event.Ghost != nil
		case wire.Party:
			b.senses.party = event
		case wire.Ending:
			b.journey.won = true
		}
	}
}

func (b *Bot) see(v *wire.View) {
	was := b.senses.view
	b.senses.see(v)
	if !v.Continues(was) {
		b.atlas.arrive()
		b.journey.arrive(was)
		b.talker.arrive()
		b.freeAt = b.senses.clock + menu
	}
	b.atlas.observe()
	b.journey.observe(was)
	b.talker.observe()
	b.refiller.observe(was)
	b.diary.observe(was)
}

// Tick lets one tick pass, and returns what the bot does in it, if anything.
func (b *Bot) Tick() (intent wire.Intent, acts bool) {
	s := b.senses
	defer s.tick()
	a := b.decide()
	if a == nil {
		return wire.Intent{}, false
	}
	b.doing, b.freeAt = a.doing, s.clock+max(a.takes, 1)
	if a.Kind == "" {
		if a.takes == 0 {
			b.freeAt = s.clock + glance
		}
		return wire.Intent{}, false
	}
	b.pressedAt = s.clock
	return s.send(a.Intent), true
}

// decide goes through the bot's concerns, the most pressing first.
func (b *Bot) decide() *action {
	s := b.senses
	busy := s.clock < b.freeAt
	if s.view == nil || s.clock < b.pressedAt+glance || busy && !b.threats.anyShown() {
		return nil
	}
	s.predict()
	b.threats.gather()
	if s.me.Death == nil {
		if a := first(b.habits.reflexes); a != nil {
			return a
		}
	}
	switch {
	case busy:
		return nil
	case s.me.Death != nil:
		return first(b.habits.dead)
	}
	return first(b.habits.alive)
}

func first(concerns []concern) *action {
	for _, propose := range concerns {
		if a := propose(); a != nil {
			return a
		}
	}
	return nil
}
