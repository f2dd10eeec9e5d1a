package triggers

import (
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Talks holds players' conversations with fixtures. What a view offers is only advice:
// each choice is judged again as it is made.
type Talks struct {
	Pack    *content.Pack
	World   *ecs.World
	Zone    *state.Zone
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Talkers state.Talkers
	Facts   *Facts
	Offers  *Offers
	Actions *Actions
}

// Begin has a speaker greet a player, and returns the words. With no dialogue, it
// only ends any conversation that the player was in.
func (s *Talks) Begin(e, speaker ecs.Entity, id string) string {
	if id == "" {
		s.end(e)
		return ""
	}
	d, words := s.enter(e, speaker, id)
	s.speak(e, speaker, state.Talker{Dialogue: d.ID, Opening: d.Number}, d.Number, words)
	return s.Talkers.Get(e).Shown.Says
}

// Answer makes one of the choices of a turn. All that it takes, gives and marks is saved in one record.
func (s *Talks) Answer(e ecs.Entity, turn, number int) {
	t := s.Talkers.Talking(e)
	if t == nil || t.Shown.Turn != turn {
		s.Out.Refuse(e, wire.RefusedExpired, "The moment for that has passed.")
		return
	}
	s.review(e)
	i := slices.IndexFunc(t.Shown.Choices, func(c wire.Choice) bool { return c.Number == number })
	switch {
	case i < 0:
		s.Out.Refuse(e, wire.RefusedNoSuchThing, "You cannot say that now.")
	case t.Shown.Choices[i].Locked:
		s.Out.Refuse(e, wire.RefusedNotHeld, "That needs %s.", t.Shown.Choices[i].Price)
	default:
		d := s.Pack.Dialogues.Get(t.Dialogue)
		s.choose(e, *t, d, &d.Choices[number])
	}
}

func (s *Talks) choose(e ecs.Entity, t state.Talker, d *dialogue.Dialogue, c *dialogue.Choice) {
	speaker := ecs.Entity(t.Shown.Speaker)
	if c.Once {
		record.Mark(&s.Players.Record(e).Chosen, d.ID, c.Mark())
		s.Out.Save(e)
	}
	s.Actions.perform(c.Trigger, s.occasion(e, speaker))
	s.World.Dispatch() // so that what is said next knows all that came of it

	switch next := c.Next(d); {
	case s.Talkers.Talking(e) == nil:
		s.end(e)
		if c.Reply != "" {
			s.Out.Tell(e, wire.Speech, "%s", s.addressed(e, c.Reply))
		}
	case next != "":
		following, words := s.enter(e, speaker, next)
		if c.Reply != "" {
			words = c.Reply
		}
		t.Dialogue = following.ID
		s.speak(e, speaker, t, following.Number, words)
	case c.Reply != "":
		t.Dialogue = ""
		s.speak(e, speaker, t, 0, c.Reply)
	default:
		s.end(e)
	}
}

func (s *Talks) occasion(e, speaker ecs.Entity) state.Occasion {
	return state.Occasion{Owner: speaker, On: trigger.Use, Other: e, At: s.Bodies.At(e)}
}

// judge tests conditions for a player at a speaker.
func (s *Talks) judge(e, speaker ecs.Entity) func(*trigger.Condition) bool {
	o := s.occasion(e, speaker)
	return func(c *trigger.Condition) bool {
		return c.Holds(func(fact trigger.Fact) int { return s.Facts.of(fact, o) })
	}
}

func (s *Talks) enter(e, speaker ecs.Entity, id string) (*dialogue.Dialogue, string) {
	return s.Pack.Dialogues.Get(id).Enter(s.Pack.Dialogues.Get, s.judge(e, speaker))
}

// addressed is a speaker's words with the player's name put in.
func (s *Talks) addressed(e ecs.Entity, words string) string {
	return strings.ReplaceAll(words, "{player}", s.Players.Record(e).Name)
}

// speak begins a new turn.
func (s *Talks) speak(e, speaker ecs.Entity, t state.Talker, topic int, words string) {
	s.Zone.Talks++
	t.Shown = &wire.Talk{
		Speaker: wire.EntityID(speaker), Turn: s.Zone.Talks, Topic: topic, Aside: topic != t.Opening, Says: s.addressed(e, words),
		Choices: s.Offers.list(e, t.Dialogue, s.judge(e, speaker)),
	}
	s.Talkers.Add(e, t)
	s.Out.Answer(e)
}

func (s *Talks) end(e ecs.Entity) {
	if s.Talkers.Has(e) {
		s.Talkers.Remove(e)
		s.Out.ViewChanged(e)
	}
}

// Moved ends the conversation of one who has walked away.
func (s *Talks) Moved(m state.Move) {
	if s.Talkers.Talking(m.Body) == nil {
		s.end(m.Body)
	}
}

// Review fits what is on offer in every conversation to how things now stand.
func (s *Talks) Review() {
	for e := range s.Talkers.All() {
		s.review(e)
	}
}

func (s *Talks) review(e ecs.Entity) {
	t := s.Talkers.Talking(e)
	if t == nil {
		s.end(e)
		return
	}
	shown := *t.Shown
	shown.Choices = s.Offers.list(e, t.Dialogue, s.judge(e, ecs.Entity(shown.Speaker)))
	if !slices.Equal(shown.Choices, t.Shown.Choices) {
		t.Shown = &shown
		s.Out.ViewChanged(e)
	}
}
