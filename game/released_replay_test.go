package game

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

// partyReplay was written by the first release, and must never be made again. It
// begins with a party, goods, an aura and loot. Then Player1 is given gold and
// a rosary, a goblin is spawned, Latecomer joins and quits, and Stayer joins.
const partyReplay = "testdata/release1/party.replay"

// These were written by the second. In talkReplay, whose pack has words and sides of its own, Ada
// has done a daily quest and is talking with a porter, while Bob and Cyd duel. Then a day begins, Ada
// answers, and she agrees to a duel with Bob. delveReplay is the start of a run, and has the built-in pack.
const (
	talkReplay  = "testdata/release2/talk.replay"
	delveReplay = "testdata/release2/delve.replay"
)

// releasedReplays holds the replays of releases, by the name of what is recorded of each.
var releasedReplays = map[string]struct {
	path  string
	rules int
}{"first-replay": {firstReplay, 1}, "party-replay": {partyReplay, 1}, "talk-replay": {talkReplay, 2}, "delve-replay": {delveReplay, 2}}

func openReplay(t *testing.T, path string) (*replayFile, *Zone) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := readReplay(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	zone, err := file.open(nil)
	if err != nil {
		t.Fatal(err)
	}
	return file, zone
}

// No rule has run when a replay begins, so this holds under any rules.
func TestAReleasedReplayBeginsWithAllThatItsSnapshotHeld(t *testing.T) {
	for name, sample := range releasedReplays {
		_, zone := openReplay(t, sample.path)
		survey := zone.Survey()
		facts := []string{fmt.Sprint("step ", zone.Now()), fmt.Sprint("telegraphs ", len(survey.Telegraphs))}
		for _, a := range survey.Actors {
			facts = append(facts, fmt.Sprintf("%s at %d,%d has health %d/%d", a.Name, a.At.X, a.At.Y, a.Health, a.MaxHealth))
		}
		facts = append(facts, fmt.Sprint("actors ", len(survey.Actors)))
		for id := range wire.CharacterID(10) {
			c, here := zone.Character(id)
			if !here {
				continue
			}
			view := zone.View(id)
			facts = append(facts, released.Values(t, c.Name, c)...)
			if view.Talk != nil {
				facts = append(facts, released.Values(t, c.Name+"'s talk", view.Talk)...)
			}
			if view.Duels != nil {
				facts = append(facts, released.Values(t, c.Name+"'s duels", view.Duels)...)
			}
			for _, loot := range view.Loot {
				facts = append(facts, fmt.Sprintf("%s sees %s at %d,%d", c.Name, loot.Name, loot.At.X, loot.At.Y))
			}
			for _, member := range view.Party {
				facts = append(facts, c.Name+" is in a party with "+member.Name)
			}
		}
		released.Check(t, name, slices.DeleteFunc(facts, func(fact string) bool { return strings.Contains(fact, " .version = ") }))
	}
}

func TestAReleasedReplayRunsToItsEndAndNamesItsRules(t *testing.T) {
	for _, sample := range releasedReplays {
		path := sample.path
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		r := replayed(t, data)
		if r.Rules != sample.rules || r.Obstacle != nil || r.Rerun.Panicked || r.Rerun.To != r.Recorded.To || r.Rerun.Inputs != r.Recorded.Inputs {
			t.Errorf("%s: %+v", path, *r)
		}
		if r.Rules == RulesVersion && r.Rerun.Map != r.Recorded.Map {
			t.Errorf("%s ends otherwise than it did; if the rules were meant to change, raise RulesVersion:\n%s", path, r.Rerun.Map)
		}
	}
}

func TestTheInputsOfAReleasedReplayTakeEffect(t *testing.T) {
	file, zone := openReplay(t, partyReplay)
	before, _ := zone.Character(1)
	run := rerun{zone: zone, now: file.From}
	if err := run.play(file.log, file.To); err != nil {
		t.Fatal(err)
	}
	after, _ := zone.Character(1)
	_, lingers := zone.Character(9)
	_, joined := zone.Character(10)
	equal(t, "the gold given", after.Gold-before.Gold, 1000)
	equal(t, "the rosary is held", slices.ContainsFunc(after.Items, func(i Item) bool { return i.Kind == "rosary" }), true)
	equal(t, "Player1 has moved", *after.At != *before.At, true)
	equal(t, "Latecomer is still here", lingers, false)
	equal(t, "Stayer is here", joined, true)
	equal(t, "a goblin is here", slices.ContainsFunc(zone.Survey().Actors, func(a wire.Actor) bool { return a.Name == "goblin" }), true)
}

func TestTheDateAnswerAndChallengeOfAReleasedReplayTakeEffect(t *testing.T) {
	file, zone := openReplay(t, talkReplay)
	run := rerun{zone: zone, now: file.From}
	if err := run.play(file.log, file.To); err != nil {
		t.Fatal(err)
	}
	after, _ := zone.Character(1)
	equal(t, "the daily quest", after.Quests["floor"].Status, "due")
	equal(t, "the hen was given", slices.ContainsFunc(after.Items, func(i Item) bool { return i.Kind == "hen" }), true)
	equal(t, "Ada's rivals", len(zone.View(1).Duels.Rivals), 1)
	equal(t, "the pack's word", zone.pack.Words().Text("{gold}"), "credits")
}
