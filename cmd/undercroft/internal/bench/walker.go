package bench

import (
	"bytes"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	enter       = '\r'
	escape      = '\x1b'
	nextTarget  = '\t'   // the key for a turn with nothing better to do
	stepKeys    = "wdsa" // in the order of steps
	abilityKeys = "23"
)

// The mix of a walker's turns.
const (
	fightOneIn   = 5               // of all turns, given enough creatures
	huntBudget   = 15 * fightOneIn // saved up before a hunt: enough for 15 turns of fighting
	abilityOneIn = 10              // of the turns in a fight
	chatEvery    = 30 * time.Second
	shoutOneIn   = 20 // lines go to everyone, and the rest to those nearby
)

// settleTime is how long a page may take to close before it gets another key.
const settleTime = time.Second

var (
	steps     = [...]wire.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	chatLines = [...]string{"hello", "this way", "need a hand?", "look out", "well fought", "any potions?"}
)

// walker is the game's driver. It roams its floor, hunts when it has fought less
// than its share, and now and then types a line of chat, a key a turn.
type walker struct {
	display
	name  string
	dice  *rand.Rand
	named bool // it has answered the name prompt

	heading int // an index of steps
	visited map[wire.Point]time.Time

	fightBudget int // gains one each turn, and loses fightOneIn for each turn of a fight
	hunting     bool

	typing   string // the rest of a line
	shouts   bool   // whether that line is for everyone
	nextChat time.Time

	dead       bool
	playSeenAt time.Time // when it last saw the keys of play, or tried to get them back
}

func newWalker(name string) driver {
	dice := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 0))
	return &walker{
		display: display{screen: newScreen()}, name: name, dice: dice,
		visited: make(map[wire.Point]time.Time), fightBudget: dice.IntN(huntBudget * 3 / 2),
	}
}

func (w *walker) logIn() (key byte, in bool) {
	if !w.named && bytes.Contains(w.cells, []byte(w.name)) {
		w.named, key = true, enter
	}
	return key, w.depth > 0
}

func (w *walker) currentDepth() int { return w.depth }

func (w *walker) handleOutput(output []byte, now time.Time, l *keyLog) {
	was := w.at
	w.write(output)
	w.read()
	if w.at != was {
		resolveMove(w.at.Sub(was), now, l)
	}
}

// resolveMove resolves the earliest run of keys that explains a move. One frame may
// answer several keys, and those before the run were lost. If none explains it,
// the player was thrown, and the steps that wait were chosen for another place.
func resolveMove(move wire.Point, now time.Time, l *keyLog) {
	for lost := range l.waiting {
		var sum wire.Point
		for i, p := range l.waiting[lost:] {
			sum = sum.Add(delta(p.key))
			if sum == move {
				l.resolve(lost, unanswered, now)
				l.resolve(i+1, answered, now)
				return
			}
		}
	}
	l.resolve(len(l.waiting), void, now)
}

func (w *walker) nextKey(due time.Time, l *keyLog) byte {
	l.expire(due)
	key, deed := w.decide(due, l)
	if deed == stepping {
		l.waiting = append(l.waiting, press{due: due, key: key})
	} else {
		l.skip(due, deed)
	}
	return key
}

func (w *walker) decide(now time.Time, l *keyLog) (byte, activity) {
	if w.nextChat.IsZero() {
		w.nextChat, w.playSeenAt = now.Add(time.Duration(w.dice.Int64N(int64(chatEvery)))), now
	}
	if w.footerIs(deathFooter) {
		l.resolve(len(l.waiting), void, now)
		return w.respawn(now)
	}
	w.dead, w.fightBudget = false, min(w.fightBudget+1, 4*huntBudget)
	if w.typing != "" || w.footerIs(playFooter) {
		w.playSeenAt = now
	} else if now.Sub(w.playSeenAt) > settleTime { // a stray key has opened something
		l.resolve(len(l.waiting), void, now)
		w.playSeenAt = now
		return escape, waiting
	}
	for len(l.waiting) > 0 && (l.waiting[0].key == 0 || !w.canStep() || w.isCreature(w.at.Add(delta(l.waiting[0].key)))) {
		l.resolve(1, void, now)
	}
	if w.typing != "" || !now.Before(w.nextChat) {
		return w.chat()
	}
	from := w.at
	for _, p := range l.waiting {
		from = from.Add(delta(p.key))
	}
	return w.move(from, now)
}

// respawn leaves time between its tries, since an Enter too many opens the prompt.
func (w *walker) respawn(now time.Time) (byte, activity) {
	w.typing = ""
	if !w.dead {
		w.dead, w.playSeenAt = true, now
		return enter, dying
	}
	if now.Sub(w.playSeenAt) < settleTime {
		return nextTarget, lying
	}
	w.playSeenAt = now
	return enter, lying
}

func (w *walker) chat() (key byte, act activity) {
	if w.typing == "" {
		command := "/say "
		w.shouts = w.dice.IntN(shoutOneIn) == 0
		if w.shouts {
			command = "/all "
		}
		w.typing, w.nextChat = command+chatLines[w.dice.IntN(len(chatLines))]+string(enter), w.nextChat.Add(chatEvery)
	}
	key, w.typing = w.typing[0], w.typing[1:]
	switch {
	case w.typing != "":
		return key, typing
	case w.shouts:
		return key, shouting
	}
	return key, saying
}

// move strikes a creature, or steps toward one, or roams.
func (w *walker) move(from wire.Point, now time.Time) (byte, activity) {
	w.hunting = w.fightBudget >= huntBudget || w.hunting && w.fightBudget > 0
	heading, found := 0, false
	if w.hunting {
		heading, found = w.towardCreature(from)
	}
	if found && w.isCreature(from.Add(steps[heading])) {
		w.fightBudget -= fightOneIn
		if w.dice.IntN(abilityOneIn) == 0 {
			return abilityKeys[w.dice.IntN(len(abilityKeys))], fighting
		}
		return stepKeys[heading], fighting
	}
	if !found {
		heading, found = w.roam(from, now)
	}
	if !found || !w.canStep() {
		return nextTarget, waiting
	}
	w.heading, w.visited[from] = heading, now
	return stepKeys[heading], stepping
}

// roam heads for the neighbouring tile that it has gone longest without, clear
// of creatures if it can. Ties go straight ahead.
func (w *walker) roam(from wire.Point, now time.Time) (heading int, found bool) {
	var best time.Time
	for _, turn := range [...]int{0, 1, 3, 2} {
		way := (w.heading + turn) % len(steps)
		to := from.Add(steps[way])
		if !w.isOpen(to) {
			continue
		}
		last := w.visited[to]
		if slices.ContainsFunc(steps[:], func(step wire.Point) bool { return w.isCreature(to.Add(step)) }) {
			last = now
		}
		if !found || last.Before(best) {
			heading, best, found = way, last, true
		}
	}
	return heading, found
}

// delta is the move that a key asks for.
func delta(key byte) wire.Point {
	if i := strings.IndexByte(stepKeys, key); i >= 0 {
		return steps[i]
	}
	return wire.Point{}
}
