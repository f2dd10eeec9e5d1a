package main

import (
	"slices"
	"strings"
	"testing"
)

// fightView is what the tests of fair fights read of a view.
type fightView struct {
	Type string
	Now  int
	Self struct {
		Health int
		Marks  []string
	}
}

// nextFightView skips to a view that meets a condition.
func (c *apiClient) nextFightView(met func(fightView) bool) fightView {
	c.t.Helper()
	for {
		if v := readInto[fightView](c); v.Type == "view" && met(v) {
			return v
		}
	}
}

// startHunted has robin, who carries a helm, in a game with wolves that attack on sight.
func startHunted(t *testing.T) (adminServer, *apiClient) {
	t.Helper()
	s := startAdminServer(t)
	s.write(s.pack, strings.NewReplacer(`max = "10"`, `max = "100"`, "depth = 1,", "depth = 1, mapped = true,").Replace(cellars)+`
goods = { slots = ["head"] }
item.helm = { name = "helm", slot = "head" }
ability.bite = { name = "Bite", range = 7, effects = [{ kind = "damage", amount = 1 }] }
creature.wolf = { name = "wolf", aggressive = true, wanders = false, abilities = ["bite"], strike_every = "200ms" }`)
	s.do("reload")
	robin := dialAPI(t, s.Server, creating("robin"))
	robin.next("view")
	return s, robin
}

func TestGearIsChangedOnlyOutOfAFight(t *testing.T) {
	s, robin := startHunted(t)
	s.do("give robin helm")
	helm := robin.next("sheet", func(m apiMessage) bool { return len(m.Bag) == 1 }).Bag[0].ID
	wear := func() string {
		robin.send(`{"type":"use_item","item":"` + helm + `"}`)
		return robin.next("log", func(m apiMessage) bool { return strings.Contains(m.Text, "gear") || strings.Contains(m.Text, "equip") }).Text
	}
	s.do("spawn robin wolf")
	robin.nextFightView(func(v fightView) bool { return v.Self.Health < 100 })
	if got := wear(); got != "You cannot change gear in a fight." {
		t.Fatalf("in a fight: %s", got)
	}
	s.do("restart 1.1")
	if got := wear(); got != "You equip the helm." {
		t.Errorf("with the wolf gone: %s", got)
	}
}

func TestTheFirstArrivalOnAFloorIsSafeEvenSoonAfterLogin(t *testing.T) {
	s, robin := startHunted(t)
	scout := dialAPI(t, s.Server, creating("scout"))
	scout.next("view")
	s.do("teleport scout 2")
	scout.next("map", func(m apiMessage) bool { return m.Depth == 2 })
	s.do("spawn scout wolf")
	s.do("teleport scout 1")
	scout.next("map", func(m apiMessage) bool { return m.Depth == 1 })

	robin.send(`{"type":"descend"}`)
	robin.next("map", func(m apiMessage) bool { return m.Depth == 2 })
	arrived := robin.nextFightView(func(fightView) bool { return true })
	bitten := robin.nextFightView(func(v fightView) bool { return v.Self.Health < 100 })
	if spared := bitten.Now - arrived.Now; !slices.Contains(arrived.Self.Marks, "safe") || spared < 2000 {
		t.Errorf("arrived with the marks %q, and was bitten after %d ms of the floor's time", arrived.Self.Marks, spared)
	}
}
