package game

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

var longHall = strings.Repeat("#", 32) + "\n#A" + strings.Repeat(".", 29) + "#\n#<" + strings.Repeat(".", 28) + ">#\n" + strings.Repeat("#", 32)

// pressEast asks for steps at moments in milliseconds, and returns how many
// were taken in all, and how many of those after the last moment.
func pressEast(t *testing.T, moments []int) (steps, late int) {
	s, now := newStage(t, longHall), wire.Tick(0)
	for _, moment := range moments {
		tick := wire.Tick(moment) * wire.Second / 1000
		s.wait(tick - now)
		now = tick
		s.move(ada, wire.East)
	}
	released := s.self(ada).At.X
	s.wait(2 * wire.Second)
	return s.self(ada).At.X - 1, s.self(ada).At.X - released
}

func every(gap, from, count int) (moments []int) {
	for i := range count {
		moments = append(moments, from+i*gap)
	}
	return moments
}

func TestEveryTapIsAStep(t *testing.T) {
	for _, moments := range [][]int{
		every(100, 0, 6), every(100, 49, 6), every(100, 0, 10), every(80, 0, 6), every(120, 30, 12),
		{0, 190, 200, 310, 395, 520}, // by an uneven link
	} {
		steps, _ := pressEast(t, moments)
		equal(t, fmt.Sprint("steps for taps at ", moments), steps, len(moments))
	}
}

func TestAHeldKeyStopsWithinAStepAtAnyRateOfRepeat(t *testing.T) {
	for _, gap := range []int{15, 33, 40, 50, 70, 83} {
		for _, delay := range []int{250, 500, 660} {
			for count := 7; count < 25; count++ {
				if _, late := pressEast(t, append([]int{0}, every(gap, delay, count)...)); late > 1 {
					t.Errorf("%d repeats, %d ms apart after %d ms: %d more steps", count, gap, delay, late)
				}
			}
		}
	}
}

func TestATurnIsNotLostBehindTaps(t *testing.T) {
	s := newStage(t, longHall)
	for range 8 {
		s.wait(tapGap)
		s.move(ada, wire.East)
	}
	s.move(ada, wire.South)
	s.wait(wire.Second)
	s.wantAt(ada, 9, 2)
}
