package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

// stage shows a walker drawn floors, on a clock that the test moves.
type stage struct {
	pilot
	ledger ledger
	now    time.Time
	floor  []string
	health int
}

func newStage(floor ...string) *stage {
	s := &stage{pilot: newWalker("walker1"), now: time.Unix(1, 0), floor: floor, health: 30}
	s.show(1, 1)
	return s
}

func (s *stage) show(x, y int) {
	frame := fmt.Sprintf("\x1b[2J\x1b[1;70H@< you\x1b[2;70HHP ██░ %d/30\x1b[3;70HD1 (%d,%d)", s.health, x, y)
	for y, row := range s.floor {
		frame += fmt.Sprintf("\x1b[%d;5H%s", 3+y, strings.Join(strings.Split(row, ""), " "))
	}
	frame += fmt.Sprintf("\x1b[%d;%dH@<", 3+y, 5+2*x)
	s.see([]byte(frame), s.now, &s.ledger)
}

// step takes a turn and lets one interval pass.
func (s *stage) step() byte {
	key := s.turn(s.now, &s.ledger)
	s.now = s.now.Add(keyInterval)
	return key
}

func (s *stage) expect(t *testing.T, want ...fate) {
	t.Helper()
	var got []fate
	for _, p := range s.ledger.settled {
		got = append(got, p.fate)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the fates are %v, want %v", got, want)
	}
}

func TestWalkerRoamsTheWholeFloorByLegalSteps(t *testing.T) {
	s := newStage(
		"###########",
		"#...###..g#",
		"#.<.+.+...#",
		"#...###...#",
		"###########")
	at, seen := wire.Point{X: 1, Y: 1}, map[wire.Point]bool{}
	for range 200 {
		at = at.Add(delta(s.step()))
		if tile := s.floor[at.Y][at.X]; tile == '#' || tile == 'g' {
			t.Fatalf("walked into %q at %v", tile, at)
		}
		seen[at] = true
		s.show(at.X, at.Y)
	}
	if len(seen) < 18 {
		t.Errorf("visited %d tiles, want the 18 that are clear of the goblin", len(seen))
	}
	s.expect(t, slices.Repeat([]fate{answered}, 200)...)
}

func TestOneLateFrameAnswersEachKeyFromWhenItWasDue(t *testing.T) {
	s := newStage("######", "#....#", "######")
	s.step()
	s.step()
	s.show(3, 1)
	s.expect(t, answered, answered)
	if first, second := s.ledger.settled[0].latency, s.ledger.settled[1].latency; first != 2*keyInterval || second != keyInterval {
		t.Errorf("the latencies are %v and %v", first, second)
	}
}

func TestAKeyThatALaterOneOvertakesWasNeverAnswered(t *testing.T) {
	s := newStage("####", "#..#", "#..#", "####")
	if keys := string([]byte{s.step(), s.step()}); keys != "ds" {
		t.Fatalf("pressed %q", keys)
	}
	s.show(1, 2)
	s.expect(t, unanswered, answered)
}

func TestASilentServerGetsEveryKeyAndAnswersNone(t *testing.T) {
	s := newStage("######", "#....#", "######")
	for range patience/keyInterval + 3 {
		if s.step() == 0 {
			t.Fatal("the walker waited for an answer")
		}
	}
	s.expect(t, unanswered, unanswered)
}

func TestAStepThatACreatureForestallsIsNotHeldAgainstTheServer(t *testing.T) {
	s := newStage("####", "#..#", "####")
	s.step()
	s.floor[1] = "#.r#"
	s.show(1, 1)
	if key := s.step(); key != 0 {
		t.Errorf("pressed %q while hemmed in", key)
	}
	s.expect(t, void, void)
}

func TestADeadWalkerWakes(t *testing.T) {
	s := newStage("####", "#..#", "####")
	s.health = 0
	s.show(1, 1)
	if first, second := s.step(), s.step(); first != enter || second != 0 {
		t.Errorf("pressed %q and %q, want Enter once", first, second)
	}
	s.health = 30
	s.show(2, 1)
	if key := s.step(); key != 'a' {
		t.Errorf("pressed %q after waking", key)
	}
	s.expect(t, void, void)
}
