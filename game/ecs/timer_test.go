package ecs_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

// The plain version counts every timer down, one tick at a time.
func TestTimersAgreeWithCountingDown(t *testing.T) {
	type countdown struct {
		id           ecs.TimerID
		owner        ecs.Entity
		left, period int64
	}
	rapid.Check(t, func(t *rapid.T) {
		p := newPalette(ecs.Config{})
		owners := []ecs.Entity{p.Spawn(), p.Spawn(), p.Spawn()}
		var plain []*countdown
		t.Repeat(map[string]func(*rapid.T){
			"start": func(t *rapid.T) {
				c := &countdown{owner: rapid.SampledFrom(owners).Draw(t, "owner"), left: rapid.Int64Range(1, 9).Draw(t, "delay")}
				c.period = rapid.Int64Range(0, 3).Draw(t, "period")
				if c.period == 0 {
					c.id = p.timers.Start(c.owner, c.left, 0)
				} else {
					c.id = p.timers.Repeat(c.owner, c.left, c.period, 0)
				}
				plain = append(plain, c)
			},
			"cancel": func(t *rapid.T) {
				id, before := ecs.TimerID(rapid.IntRange(0, 9).Draw(t, "id")), len(plain)
				plain = slices.DeleteFunc(plain, func(c *countdown) bool { return c.id == id })
				if p.timers.Cancel(id) != (len(plain) < before) {
					t.Fatal("Cancel misreports")
				}
			},
			"despawn": func(t *rapid.T) {
				i := rapid.IntRange(0, 2).Draw(t, "owner")
				plain = slices.DeleteFunc(plain, func(c *countdown) bool { return c.owner == owners[i] })
				p.Despawn(owners[i])
				owners[i] = p.Spawn()
			},
			"reload": func(*rapid.T) {
				snapshot := must(p.Snapshot())
				p = newPalette(ecs.Config{})
				must(0, p.Restore(snapshot))
			},
			"advance": func(t *rapid.T) {
				ticks := rapid.Int64Range(0, 7).Draw(t, "ticks")
				var got, want []ecs.TimerID
				p.timers.Advance(ticks, func(timer ecs.Timer[int]) { got = append(got, timer.ID) })
				for range ticks {
					for _, c := range plain {
						c.left--
						if c.left == 0 {
							want, c.left = append(want, c.id), c.period
						}
					}
					plain = slices.DeleteFunc(plain, func(c *countdown) bool { return c.left == 0 })
				}
				if !slices.Equal(got, want) {
					t.Fatalf("fired %v, want %v", got, want)
				}
			},
			"": func(t *rapid.T) {
				if p.timers.Len() != len(plain) {
					t.Fatalf("%d timers, want %d", p.timers.Len(), len(plain))
				}
				for _, c := range plain {
					if left, _ := p.timers.Remaining(c.id); left != c.left {
						t.Fatalf("timer %d has %d left, want %d", c.id, left, c.left)
					}
				}
			},
		})
	})
}

func TestATimerCallbackMayChangeAnything(t *testing.T) {
	p := newPalette(ecs.Config{})
	victim := p.Spawn()
	p.timers.Repeat(0, 2, 1, 1)
	p.timers.Start(victim, 2, 2)
	p.timers.Start(0, math.MaxInt64, 3)
	var fired [][2]int64
	p.timers.Advance(10, func(timer ecs.Timer[int]) {
		fired = append(fired, [2]int64{p.timers.Now(), int64(timer.Payload)})
		if timer.Payload == 1 {
			p.timers.Cancel(timer.ID)
			p.Despawn(victim)
			p.timers.Start(p.Spawn(), 3, 4)
			p.timers.Start(0, 0, 5)
			p.timers.Start(0, math.MaxInt64, 6)
		}
	})
	wantText(t, fired, "[[2 1] [3 5] [5 4]]")
	var left []int
	for timer := range p.timers.Of(0) {
		left = append(left, timer.Payload)
		p.timers.CancelAll(0)
	}
	wantText(t, left, "[3]")
}
