package client

import (
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

var start = time.Unix(0, 0)

func seeing(views ...*wire.View) *State {
	s := NewState(kit.Device{})
	for _, view := range views {
		s.See(view, start)
	}
	return s
}

func TestANewFloorForgetsTheLastOnesBossAndImpact(t *testing.T) {
	s := seeing(sample.Slam(), sample.At(sample.Now+30, sample.Deep()))
	if !s.MetBoss || s.Impact.Before == nil || s.Arrivals != 1 {
		t.Fatalf("after the blow: boss %v, impact %v, arrivals %d", s.MetBoss, s.Impact, s.Arrivals)
	}
	s.See(sample.Calm(), start)
	if s.MetBoss || s.Impact.Before != nil || s.Arrivals != 2 {
		t.Errorf("on a new floor: boss %v, impact %v, arrivals %d", s.MetBoss, s.Impact, s.Arrivals)
	}
}

func TestAQuestionToTheClockAsksForAFrameWhenItsAnswerChanges(t *testing.T) {
	s := seeing(sample.Calm())
	s.Advance(start.Add(time.Second / 2))
	if next := s.NextChange(); !next.IsZero() {
		t.Fatalf("a frame is due at %v with nothing to count", next)
	}
	left := s.Clock.SecondsUntil(sample.Now + 3*wire.Second)
	if due := s.NextChange().Sub(start); left != 3 || due != time.Second {
		t.Errorf("%ds left and a frame due after %v, want 3s and 1s", left, due)
	}
}

func TestTheLogCountsRepeatsAndAWhisperNamesWhomToAnswer(t *testing.T) {
	s := seeing(sample.Calm())
	for _, event := range append([]wire.Event{wire.Line{Text: "Ow."}, wire.Line{Text: "Ow."}}, sample.EveryVoice...) {
		s.Record(event)
	}
	if s.Log.Lines != 1 || s.Log.Entries[0].Times != 2 || s.Chat.Added != len(sample.EveryVoice) || s.Chat.ReplyTo != "Dot" {
		t.Errorf("the log has %+v, and chat %d lines and a reply to %q", s.Log.Entries[0], s.Chat.Added, s.Chat.ReplyTo)
	}
}

func TestTheDearestUpgradeIsOfferedFirst(t *testing.T) {
	view := sample.Laden()
	view.Self.Sheet.Bag = []wire.Item{{ID: 1, Slot: "hand", Verdict: wire.Better, Price: 5}, {ID: 2, Slot: "hand", Verdict: wire.Better, Price: 50}}
	if item := seeing(view).Upgrade(); item == nil || item.ID != 2 {
		t.Errorf("offered %v, want the second", item)
	}
}

func TestAnUpgradeLeftInTheBagIsNotOfferedAgain(t *testing.T) {
	s := seeing(sample.Laden())
	if item := s.Upgrade(); item == nil || item.ID != sample.SwordID {
		t.Fatalf("offered %v, want the sword", item)
	}
	s.NoteBagSeen()
	if item := s.Upgrade(); item != nil {
		t.Errorf("offered %v", item)
	}
}
