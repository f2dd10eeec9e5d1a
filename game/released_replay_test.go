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

// releasedReplays holds the replays of releases, by the name of what is recorded of each.
var releasedReplays = map[string]string{"first-replay": firstReplay, "party-replay": partyReplay}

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
	for name, path := range releasedReplays {
		_, zone := openReplay(t, path)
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
	for _, path := range releasedReplays {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		r := replayed(t, data)
		if r.Rules != 1 || r.Obstacle != nil || r.Rerun.Panicked || r.Rerun.To != r.Recorded.To || r.Rerun.Inputs != r.Recorded.Inputs {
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
