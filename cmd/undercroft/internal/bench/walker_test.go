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

// walkerFixture shows a walker drawn floors, on a clock that the test moves.
type walkerFixture struct {
	driver
	keyLog       keyLog
	now          time.Time
	floor        []string
	walker       *walker
	self, footer string
}

func newWalkerFixture(floor ...string) *walkerFixture {
	w := newWalker("walker1").(*walker)
	s := &walkerFixture{driver: w, walker: w, now: time.Unix(1, 0), floor: floor, self: "@<", footer: playFooter}
	w.fightBudget, w.nextChat = math.MinInt, s.now.Add(time.Hour) // it only walks, until a test says otherwise
	s.show(1, 1)
	return s
}

func (s *walkerFixture) show(x, y int) {
	frame := fmt.Sprintf("\x1b[2J\x1b[1;2HThe Deep   D1 (%d,%d)\x1b[2;70H@< you\x1b[40H%s", x, y, s.footer)
	for y, row := range s.floor {
		frame += fmt.Sprintf("\x1b[%d;5H%s", 3+y, strings.ReplaceAll(strings.Join(strings.Split(row, ""), " "), "x ", "xx"))
	}
	frame += fmt.Sprintf("\x1b[%d;%dH%s", 3+y, 5+2*x, s.self)
	s.handleOutput([]byte(frame), s.now, &s.keyLog)
}

// step takes a turn and lets one interval pass.
func (s *walkerFixture) step() byte {
	key := s.nextKey(s.now, &s.keyLog)
	s.now = s.now.Add(keyInterval)
	return key
}

func (s *walkerFixture) expect(t *testing.T, want ...keyResult) {
	t.Helper()
	var got []keyResult
	for _, p := range s.keyLog.resolved {
		got = append(got, p.result)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the fates are %v, want %v", got, want)
	}
}

func TestWalkerRoamsTheWholeFloorByLegalSteps(t *testing.T) {
	s := newWalkerFixture(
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
	s.expect(t, slices.Repeat([]keyResult{answered}, 200)...)
}

func TestOneLateFrameAnswersEachKeyFromWhenItWasDue(t *testing.T) {
	s := newWalkerFixture("######", "#....#", "######")
	s.step()
	s.step()
	s.show(3, 1)
	s.expect(t, answered, answered)
	if first, second := s.keyLog.resolved[0].latency, s.keyLog.resolved[1].latency; first != 2*keyInterval || second != keyInterval {
		t.Errorf("the latencies are %v and %v", first, second)
	}
}

func TestAKeyThatALaterOneOvertakesWasNeverAnswered(t *testing.T) {
	s := newWalkerFixture("####", "#..#", "#..#", "####")
	if keys := string([]byte{s.step(), s.step()}); keys != "ds" {
		t.Fatalf("pressed %q", keys)
	}
	s.show(1, 2)
	s.expect(t, unanswered, answered)
}

func TestASilentServerGetsEveryKeyAndAnswersNone(t *testing.T) {
	s := newWalkerFixture("######", "#....#", "######")
	for range answerTimeout/keyInterval + 3 {
		if delta(s.step()) == (wire.Point{}) {
			t.Fatal("the walker waited for an answer")
		}
	}
	s.expect(t, unanswered, unanswered)
}

func TestAStepThatACreatureForestallsIsNotHeldAgainstTheServer(t *testing.T) {
	s := newWalkerFixture("####", "#..#", "####")
	s.step()
	s.floor[1] = "#.r#"
	s.show(1, 1)
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q while hemmed in", key)
	}
	s.expect(t, void, void)
}

func TestADeadWalkerWakes(t *testing.T) {
	s := newWalkerFixture("####", "#..#", "####")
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
		s := newWalkerFixture("####", "#."+string(glyph)+"#", "####")
		if got, want := s.step() == 'd', strings.ContainsRune("$)x:@", glyph); got != want {
			t.Errorf("stepping onto %q: %v, want %v", glyph, got, want)
		}
	}
}

func TestAWalkerFollowsAScrollingMapAndStandsWhileStunned(t *testing.T) {
	s := newWalkerFixture()
	s.handleOutput([]byte("\x1b[2J\x1b[1;2HD2 (90,80)\x1b[9;21H. @<##\x1b[40H"+playFooter), s.now, &s.keyLog)
	if key := s.step(); key != 'a' || s.walker.currentDepth() != 2 {
		t.Errorf("pressed %q at depth %d", key, s.walker.currentDepth())
	}
	s.handleOutput([]byte("\x1b[9;24H?"), s.now, &s.keyLog)
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q while stunned", key)
	}
	s.expect(t, void, void)
}

func TestAWalkerLeavesATelegraphUnlessSomethingMayHoldIt(t *testing.T) {
	s := newWalkerFixture("####", "#x.#", "####")
	s.self = "@x"
	s.show(1, 1)
	s.handleOutput(fmt.Appendf(nil, "\x1b[%d;%dH-Web", effectsRow+1, effectsColumn+1), s.now, &s.keyLog)
	if key := s.step(); key != nextTarget {
		t.Errorf("pressed %q under a harmful effect", key)
	}
	s.show(1, 1)
	if key := s.step(); key != 'd' {
		t.Errorf("pressed %q when free", key)
	}
}

func TestAWalkerClosesAPageThatItDidNotMeanToOpen(t *testing.T) {
	s := newWalkerFixture("######", "#....#", "######")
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
	s := newWalkerFixture("#######", "#.....#", "#.##..#", "#..#.g#", "#######")
	s.walker.fightBudget, s.walker.nextChat = 0, time.Time{}
	at, start := wire.Point{X: 1, Y: 1}, s.now
	for s.now.Sub(start) < 10*time.Minute {
		if key := s.step(); len(s.keyLog.waiting) > 0 {
			at = at.Add(delta(key))
			if s.floor[at.Y][at.X] != '.' {
				t.Fatalf("timed a step to %v", at)
			}
			s.show(at.X, at.Y)
		}
	}
	mix := mixOf(window{start: start, end: s.now}, s.keyLog.resolved)
	if lines := mix.Said + mix.Shouts; mix.Fighting < 19 || mix.Fighting > 21 || lines < 19 || lines > 20 || mix.Shouts > 4 {
		t.Errorf("the mix is %+v", mix)
	}
}
