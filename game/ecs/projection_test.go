package ecs_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

// follow applies a delta to what a client knows, and fails if any of it is no news.
func follow(t *rapid.T, client map[ecs.Entity]int, delta ecs.Delta[int]) {
	for _, row := range delta.Added {
		if _, known := client[row.Entity]; known {
			t.Fatalf("%d is added again", row.Entity)
		}
		client[row.Entity] = row.Value
	}
	for _, row := range delta.Changed {
		if old, known := client[row.Entity]; !known || old == row.Value {
			t.Fatalf("%d has not changed", row.Entity)
		}
		client[row.Entity] = row.Value
	}
	for _, e := range delta.Removed {
		if _, known := client[e]; !known || !slices.IsSorted(delta.Removed) {
			t.Fatalf("%d of %v is unknown or out of order", e, delta.Removed)
		}
		delete(client, e)
	}
}

func TestAClientIsToldAllThatChangesAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPalette(ecs.Config{})
		p.family(5)
		snapshot := must(p.Snapshot())
		view := func(e ecs.Entity) (int, bool) { return p.red.Get(e).N, p.red.Get(e).N != 2 }
		projection := ecs.Project(p.Query(p.red).Without(p.green), view)
		client := map[ecs.Entity]int{}
		pick := func(t *rapid.T) ecs.Entity {
			if p.Len() == 0 {
				t.Skip()
			}
			return rapid.SampledFrom(slices.Collect(p.Entities())).Draw(t, "entity")
		}
		t.Repeat(map[string]func(*rapid.T){
			"add":     func(t *rapid.T) { p.add(pick(t), anyColour.Draw(t, "colour"), rapid.IntRange(0, 2).Draw(t, "n")) },
			"remove":  func(t *rapid.T) { p.all[anyColour.Draw(t, "colour")].Remove(pick(t)) },
			"clone":   func(t *rapid.T) { p.Clone(pick(t)) },
			"despawn": func(t *rapid.T) { p.Despawn(pick(t)) },
			"save":    func(*rapid.T) { snapshot = must(p.Snapshot()) },
			"restore": func(*rapid.T) { must(0, p.Restore(snapshot)) },
			"poll": func(t *rapid.T) {
				want := map[ecs.Entity]int{}
				for e, r := range p.red.All() {
					if r.N != 2 && !p.green.Has(e) {
						want[e] = r.N
					}
				}
				delta, changed := projection.Poll()
				if changed == maps.Equal(client, want) {
					t.Fatalf("changed is %v from %v to %v", changed, client, want)
				}
				follow(t, client, delta)
				if !maps.Equal(client, want) {
					t.Fatalf("the client knows %v, want %v", client, want)
				}
			},
		})
	})
}

func TestADeltaOutlivesLaterPollsAndTheWorldKnowsNoProjection(t *testing.T) {
	p := newPalette(ecs.Config{})
	parent := p.family(2)
	before := must(p.Hash())
	children := func(e ecs.Entity) ([]ecs.Entity, bool) { return slices.Collect(p.Children(e)), true }
	projection := ecs.ProjectFunc(p.Query().In(ecs.Only(parent, 1)), children, slices.Equal)
	first, _ := projection.Poll()
	_, again := projection.Poll()
	wantText(t, []bool{again, must(p.Hash()) == before}, "[false true]")
	p.Despawn(1)
	second, _ := projection.Poll()
	wantText(t, []any{first, second}, "[{[{3 [1 2]} {1 []}] [] []} {[] [{3 [2]}] [1]}]")
}
