package game

import (
	_ "embed"
	"encoding/json"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/wire"
)

// runStage is a floor of a run. It stands in for the server, and keeps only what that would.
type runStage struct {
	*stage
	loaded *Pack
	saved  *Run
	saves  int
	luck   uint64
}

// newDelve begins a run, and has some players join it.
func newDelve(t *testing.T, pack *Pack, terms RunTerms, who ...wire.CharacterID) *runStage {
	t.Helper()
	terms.ID = "run00001"
	run, err := pack.NewRun(terms)
	if err != nil {
		t.Fatal(err)
	}
	return openFloor(t, pack, &run, 1<<20, who...)
}

// openFloor makes a zone from a run as it would come out of a store.
func openFloor(t *testing.T, pack *Pack, run *Run, luck uint64, who ...wire.CharacterID) *runStage {
	t.Helper()
	stored, err := json.Marshal(run)
	if err != nil {
		t.Fatal(err)
	}
	run = new(Run)
	if err := json.Unmarshal(stored, run); err != nil {
		t.Fatal(err)
	}
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Realm: string(run.ID), Depth: run.Depth, Copy: 1}, Luck: luck, Run: run})
	if err != nil {
		t.Fatal(err)
	}
	s := &runStage{stage: &stage{Zone: z, t: t, logs: map[wire.CharacterID][]string{}}, loaded: pack, saved: run, luck: luck}
	s.kept = func(out *Output) {
		if out.Run != nil {
			s.saved, s.saves = out.Run, s.saves+1
		}
		if len(out.Gained)+len(out.Letters)+len(out.Deaths)+len(out.News) > 0 {
			t.Errorf("a run's zone has something for the campaign: %+v", out)
		}
	}
	for _, id := range who {
		s.join(id)
	}
	return s
}

func (s *runStage) join(who wire.CharacterID) *Output {
	s.t.Helper()
	c, err := s.loaded.NewDelver(s.saved, Recruit{ID: who, Name: playerNames[who]})
	if err != nil {
		s.t.Fatal(err)
	}
	return s.apply(Input{Kind: Join, Character: &c})
}

// reopen is the floor after a crash, or the next one.
func (s *runStage) reopen(who ...wire.CharacterID) *runStage {
	s.t.Helper()
	return openFloor(s.t, s.loaded, s.saved, s.luck+1<<20, who...)
}

func (s *runStage) run() *wire.RunState { return s.systems.views.Survey().Run }

func (s *runStage) body(who wire.CharacterID) ecs.Entity { return s.stores.Players.ByID[who] }

// settle lets what a test has done behind the zone's back come out.
func (s *runStage) settle() {
	for _, p := range s.stores.Players.All() {
		s.apply(Input{Kind: Lag, Who: p.Record.ID})
		return
	}
}

// hit takes health from a player, safe or not.
func (s *runStage) hit(who wire.CharacterID, amount int) {
	s.systems.safety.End(s.body(who))
	s.wound(who, amount)
	s.settle()
}

func (s *runStage) slay(who wire.CharacterID, e ecs.Entity) {
	s.systems.damage.Hurt(e, combat.Hit{From: s.stores.Bodies.Source(s.body(who)), Amount: 1 << 24})
	s.settle()
}

func (s *runStage) slayBoss() {
	if boss := s.stores.Zone.Guardian; s.stores.Healths.Alive(boss) {
		s.slay(ada, boss)
	}
}

func (s *runStage) put(who wire.CharacterID, at wire.Point) { s.systems.mover.Jump(s.body(who), at) }

// takeStairs puts a player on stairs down, and has them use those.
func (s *runStage) takeStairs(who wire.CharacterID, side string) *Output {
	at, _ := s.systems.board.Map.Stairs(wire.Down, side)
	s.put(who, at)
	s.stores.Bodies.Get(s.body(who)).Step = wire.Step{}
	return s.do(who, wire.Intent{Kind: wire.Descend, Name: side})
}

// descend takes everyone who is here down some stairs, and returns the next floor.
func (s *runStage) descend(leader wire.CharacterID, side string) *runStage {
	s.t.Helper()
	var party []wire.CharacterID
	at, _ := s.systems.board.Map.Stairs(wire.Down, side)
	for e, p := range s.stores.Players.All() {
		party = append(party, p.Record.ID)
		s.systems.mover.Jump(e, at)
	}
	depth := s.saved.Depth
	s.takeStairs(leader, side)
	if s.saved.Depth != depth+1 {
		s.t.Fatalf("the run is still at depth %d; logs: %v", s.saved.Depth, s.logs)
	}
	return s.reopen(party...)
}

// creatures lists those of a kind, or with "" of any.
func (s *runStage) creatures(kind string) (found []ecs.Entity) {
	for e, c := range s.stores.Creatures.All() {
		if kind == "" || c.Kind.ID == kind {
			found = append(found, e)
		}
	}
	return found
}

// useFixture has a player use the first fixture of a kind, from beside it.
func (s *runStage) useFixture(who wire.CharacterID, kind string) {
	s.t.Helper()
	for e, f := range s.stores.Fixtures.All() {
		if f.Kind == kind {
			s.systems.mover.JumpNear(s.body(who), s.stores.Bodies.At(e))
			s.wait(wire.Second / 2)
			s.do(who, wire.Intent{Kind: wire.Use})
			return
		}
	}
	s.t.Fatalf("the floor has no %s", kind)
}

//go:embed testdata/delving.toml
var delving string

var loadedDelvingPack *Pack

func delvingPack(t testing.TB) *Pack {
	if loadedDelvingPack == nil {
		loadedDelvingPack = provingPack(t, "", "", delving)
	}
	return loadedDelvingPack
}

// smallDelve is the first floor of a run in the delving pack, a second after some players have joined.
func smallDelve(t *testing.T, who ...wire.CharacterID) *runStage {
	t.Helper()
	s := newDelve(t, delvingPack(t), RunTerms{Seed: 1, Code: "abc"}, who...)
	s.wait(wire.Second)
	return s
}

// sideWith names the stairs to a floor with a danger or a prize.
func (s *runStage) sideWith(modifier string) string {
	s.t.Helper()
	for _, exit := range s.systems.views.Exits {
		if exit.Danger.ID == modifier || exit.Prize.ID == modifier {
			return exit.Side
		}
	}
	s.t.Fatalf("no exit has %s: %+v", modifier, s.systems.views.Exits)
	return ""
}

// health is a player's, their maximum and their wounds.
func (s *runStage) health(who wire.CharacterID) [3]int {
	self := s.self(who)
	return [3]int{self.Health, self.MaxHealth, self.Wounds}
}

func (s *runStage) useItem(who wire.CharacterID, kind string) {
	c, _ := s.Character(who)
	for _, item := range c.Items {
		if item.Kind == kind {
			s.do(who, wire.Intent{Kind: wire.UseItem, Item: item.ID})
		}
	}
}

func (s *runStage) carries(who wire.CharacterID) int {
	c, _ := s.Character(who)
	return len(c.Items)
}
