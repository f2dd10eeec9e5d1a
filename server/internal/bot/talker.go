package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// mostAnswers is how many a bot gives one speaker before it gives up, however the talk goes round.
const mostAnswers = 60

// unheard stands for the setbacks of a conversation that has not begun.
const unheard = -1

// talker holds conversations. It cannot read, so it tries each choice once, and all
// of them again when its way is barred or a quest waits for the speaker. Only then does
// it pay more than a tenth of its gold for one.
type talker struct {
	*senses
	atlas *atlas
	with  *fixture // the speaker, during a talk
	turn  int      // that it last heard
	last  *choiceNote
}

// conversation is what a bot has learned of one speaker.
type conversation struct {
	setbacks int    // the floor's, as it began
	about    string // the quest that was waiting for an outcome then, if any
	answers  int
	opening  int                   // the topic
	topics   map[int][]*choiceNote // what each offered when it was last heard
}

type choiceNote struct {
	number int
	tried  bool
	leads  int // to a topic; zero if it ended the talk, or is not tried
}

// towardUntried is the choice with which the shortest way from a topic to one that is not
// tried begins, or nil if there is none.
func (c *conversation) towardUntried(topic int) *choiceNote {
	type way struct {
		topic int
		first *choiceNote
	}
	ways := []way{{topic, nil}}
	for i := 0; i < len(ways) && c.answers < mostAnswers; i++ {
		for _, note := range c.topics[ways[i].topic] {
			first := ways[i].first
			if first == nil {
				first = note
			}
			if !note.tried {
				return first
			}
			if !slices.ContainsFunc(ways, func(w way) bool { return w.topic == note.leads }) {
				ways = append(ways, way{note.leads, first})
			}
		}
	}
	return nil
}

// unfinished reports whether a speaker has more to say than the bot has heard since its last setback.
func (c *conversation) unfinished(setbacks int) bool {
	return c != nil && (c.setbacks != setbacks || c.towardUntried(c.opening) != nil)
}

// arrive forgets the last turn, since each zone counts its own.
func (t *talker) arrive() { t.with, t.turn, t.last = nil, 0, nil }

// observe notes that a speaker has something to say, even if a fight leaves no time to hear it.
func (t *talker) observe() {
	talk := t.view.Talk
	if talk == nil {
		return
	}
	if f := t.atlas.here.fixture(func(f *fixture) bool { return f.ID == talk.Speaker }); f != nil && f.talk == nil {
		f.talk = &conversation{setbacks: unheard}
	}
}

// answer makes a choice in the conversation that the bot is in, if one leads to anything new.
func (t *talker) answer() *action {
	talk := t.view.Talk
	switch {
	case t.with != nil && len(t.unanswered) > 0:
		return wait("talking with " + t.with.Name)
	case talk == nil || talk.Turn == t.turn: // it is over, or the answer was refused
		return t.greetAgain()
	}
	t.with = t.atlas.here.fixture(func(f *fixture) bool { return f.ID == talk.Speaker })
	if t.with == nil {
		return nil
	}
	c := t.hear(t.with, talk)
	t.turn, t.last = talk.Turn, c.towardUntried(talk.Topic)
	if t.last == nil {
		return t.greetAgain()
	}
	c.answers++
	t.last.tried, t.last.leads = true, 0
	return &action{wire.Intent{Kind: wire.Answer, Amount: talk.Turn, Slot: t.last.number}, "talking with " + t.with.Name, reading}
}

// greetAgain starts over with the last speaker, if that one is still at hand and has more to say.
func (t *talker) greetAgain() *action {
	f := t.with
	t.with, t.last = nil, nil
	if f == nil || t.occupant(f.At) == nil || t.at.Steps(f.At) != 1 || !f.talk.unfinished(t.atlas.here.setbacks) {
		return nil
	}
	f.talk.answers++
	return &action{wire.Intent{Kind: wire.Move, Dir: t.at.Toward(f.At)}, "talking with " + f.Name, t.roundTrip + t.reaction()}
}

// hear takes note of a turn: where the last choice has led, and what can be chosen now.
func (t *talker) hear(f *fixture, talk *wire.Talk) *conversation {
	setbacks, about := t.atlas.here.setbacks, waitingAt(t.me.Sheet, f)
	if f.talk == nil || f.talk.setbacks != setbacks || about != "" && about != f.talk.about {
		f.talk = &conversation{setbacks: setbacks, about: about, topics: map[int][]*choiceNote{}}
	}
	c := f.talk
	if t.last != nil {
		t.last.leads = talk.Topic
	}
	if !talk.Aside {
		c.opening = talk.Topic
	}
	var offered []*choiceNote
	for _, choice := range talk.Choices {
		if choice.Locked || setbacks == 0 && about == "" && choice.Gold > t.me.Sheet.Gold/10 {
			continue
		}
		note := &choiceNote{number: choice.Number}
		if i := slices.IndexFunc(c.topics[talk.Topic], func(n *choiceNote) bool { return n.number == choice.Number }); i >= 0 {
			note = c.topics[talk.Topic][i]
		}
		offered = append(offered, note)
	}
	c.topics[talk.Topic] = offered
	return c
}

// waitingAt is the id of a quest that is complete, and for which a fixture has yet to pay. One that
// names nobody to return to may be settled by any speaker.
func waitingAt(sheet *wire.Sheet, f *fixture) string {
	for i := range sheet.Quests {
		if q := &sheet.Quests[i]; q.State == wire.QuestComplete && f.Lore != nil && q.GiverID == f.Lore.ID {
			return q.ID
		}
	}
	return unsettled(sheet)
}

// unsettled is the id of a quest that is still under way though its objectives are met.
func unsettled(sheet *wire.Sheet) string {
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		if q.State == wire.QuestActive && !slices.ContainsFunc(q.Objectives, func(o wire.Objective) bool { return o.Have < o.Need }) {
			return q.ID
		}
	}
	return ""
}
