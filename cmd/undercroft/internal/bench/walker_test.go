package bench

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

// stage shows a walker drawn floors, on a clock that the test moves.
type stage struct {
	pilot
	ledger       ledger
	now          time.Time
	floor        []string
	walker       *walker
	self, footer string
}

func newStage(floor ...string) *stage {
	w := newWalker("walker1").(*walker)
	s := &stage{pilot: w, walker: w, now: time.Unix(1, 0), floor: floor, self: "@<", footer: playFooter}
	w.zeal, w.nextChat = math.MinInt, s.now.Add(time.Hour) // it only walks, until a test says otherwise
	s.show(1, 1)
	return s
}

func (s *stage) show(x, y int) {
	frame := fmt.Sprintf("\x1b[2J\x1b[1;2HThe Deep   D1 (%d,%d)\x1b[2;70H@< you\x1b[40H%s", x, y, s.footer)
	for y, row := range s.floor {
		frame += fmt.Sprintf("\x1b[%d;5H%s", 3+y, strings.ReplaceAll(strings.Join(strings.Split(row, ""), " "), "x ", "xx"))
	}
	frame += fmt.Sprintf("\x1b[%d;%dH%s", 3+y, 5+2*x, s.self)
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
		if delta(s.step()) == (wire.Point{}) {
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
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q while hemmed in", key)
	}
	s.expect(t, void, void)
}

func TestADeadWalkerWakes(t *testing.T) {
	s := newStage("####", "#..#", "####")
	s.footer = deathFooter
	s.show(1, 1)
	if first, second := s.step(), s.step(); first != enter || second == enter {
		t.Errorf("pressed %q and %q, want Enter once", first, second)
	}
	s.footer = playFooter
	s.show(2, 1)
	if key := s.step(); key != 'a' {
		t.Errorf("pressed %q after waking", key)
	}
	s.expect(t, void, void)
}

func TestAWalkerCrossesLootAndTelegraphsButNotFixtures(t *testing.T) {
	for _, glyph := range "$)x:@&%}^ " {
		s := newStage("####", "#."+string(glyph)+"#", "####")
		if got, want := s.step() == 'd', strings.ContainsRune("$)x:@", glyph); got != want {
			t.Errorf("stepping onto %q: %v, want %v", glyph, got, want)
		}
	}
}

func TestAWalkerFollowsAScrollingMapAndStandsWhileStunned(t *testing.T) {
	s := newStage()
	s.see([]byte("\x1b[2J\x1b[1;2HD2 (90,80)\x1b[9;21H. @<##\x1b[40H"+playFooter), s.now, &s.ledger)
	if key := s.step(); key != 'a' || s.walker.floor() != 2 {
		t.Errorf("pressed %q at depth %d", key, s.walker.floor())
	}
	s.see([]byte("\x1b[9;24H?"), s.now, &s.ledger)
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q while stunned", key)
	}
	s.expect(t, void, void)
}

func TestAWalkerLeavesATelegraphUnlessSomethingMayHoldIt(t *testing.T) {
	s := newStage("####", "#x.#", "####")
	s.self = "@x"
	s.show(1, 1)
	s.see(fmt.Appendf(nil, "\x1b[%d;%dH-Web", effectsRow+1, effectsColumn+1), s.now, &s.ledger)
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q under a harmful effect", key)
	}
	s.show(1, 1)
	if key := s.step(); key != 'd' {
		t.Errorf("pressed %q when free", key)
	}
}

func TestAWalkerClosesAPageThatItDidNotMeanToOpen(t *testing.T) {
	s := newStage("######", "#....#", "######")
	s.step()
	s.footer = " Esc Back"
	s.show(2, 1)
	for range settleTime / keyInterval {
		s.step()
	}
	if key := s.step(); key != escape {
		t.Errorf("pressed %q", key)
	}
	s.expect(t, answered, void, void, void, void, void, void)
}

func TestAWalkerFightsAFifthOfTheTimeAndChatsTwiceAMinute(t *testing.T) {
	s := newStage("#######", "#.....#", "#.##..#", "#..#.g#", "#######")
	s.walker.zeal, s.walker.nextChat = 0, time.Time{}
	at, start := wire.Point{X: 1, Y: 1}, s.now
	for s.now.Sub(start) < 10*time.Minute {
		if key := s.step(); len(s.ledger.waiting) > 0 {
			if at = at.Add(delta(key)); s.floor[at.Y][at.X] != '.' {
				t.Fatalf("timed a step to %v", at)
			}
			s.show(at.X, at.Y)
		}
	}
	mix := mixOf(window{start: start, end: s.now}, s.ledger.settled)
	if lines := mix.Said + mix.Shouts; mix.Fighting < 19 || mix.Fighting > 21 || lines < 19 || lines > 20 || mix.Shouts > 4 {
		t.Errorf("the mix is %+v", mix)
	}
}
