package bench

import (
	"bytes"
	"time"
)

// What tells a run's screens from the campaign's.
const (
	runLine   = "Floor 1/"
	beginKey  = "Enter Begin"
	endFooter = "Esc Leave"
)

// delver is the driver of one who plays runs. It starts one on a seed of its own, plays
// it as a walker would, and starts another when it has fallen.
type delver struct {
	*walker
	command   string // what is left to type of that which opens the first run
	inRun     bool
	enteredAt time.Time // when it last pressed Enter to start one, or fell
}

func newDelver(name string) driver {
	return &delver{walker: newWalker(name).(*walker), command: "/delve " + name + string(enter)}
}

// currentDepth is 0 until it is in a run.
func (d *delver) currentDepth() int {
	if !d.inRun {
		return 0
	}
	return d.depth
}

func (d *delver) nextKey(due time.Time, l *keyLog) byte {
	d.inRun = d.inRun || bytes.Contains(d.cells, []byte(runLine))
	d.furnished = d.inRun
	over := bytes.Contains(d.row(rows-1), []byte(endFooter))
	if d.inRun && !over {
		return d.walker.nextKey(due, l)
	}
	key, act := d.start(due, over)
	l.resolve(len(l.waiting), void, due)
	l.skip(due, act)
	d.typing, d.playSeenAt = "", due
	return key
}

// start presses no key between its tries, since the end of a run waits for a pause in them.
func (d *delver) start(now time.Time, over bool) (key byte, act activity) {
	act = waiting
	if over {
		act = lying
	}
	switch {
	case d.command != "":
		key, d.command, d.enteredAt = d.command[0], d.command[1:], now
	case over && !d.dead:
		act, d.dead, d.enteredAt = dying, true, now
		clear(d.visited)
	case now.Sub(d.enteredAt) >= settleTime && (over || bytes.Contains(d.cells, []byte(beginKey))):
		key, d.enteredAt = enter, now
	}
	return key, act
}
