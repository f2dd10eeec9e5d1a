package bot

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// Cause is a word for why a bot gets no further, or has not finished a quest. Programs depend on it.
type Cause string

// The causes.
const (
	NoPath     Cause = "no_path"     // it knows no way to the stairs
	Locked     Cause = "locked"      // a lock is in the way, and it has no key
	Dies       Cause = "dies"        // a foe kills it again and again
	CannotWin  Cause = "cannot_win"  // a foe neither falls nor kills it
	NoChoice   Cause = "no_choice"   // a conversation wants an answer that it cannot give
	NotFound   Cause = "not_found"   // it never came upon what an objective asks for
	CannotDo   Cause = "cannot_do"   // it came upon that, and still did not meet the objective
	NotOffered Cause = "not_offered" // the quest never began
	OutOfTime  Cause = "out_of_time" // it was still getting on
	Unclear    Cause = "unclear"
)

// Reason is a Cause, and a sentence on it with no capital and no full stop.
type Reason struct {
	Cause Cause
	Text  string
}

func because(cause Cause, format string, args ...any) Reason {
	return Reason{cause, fmt.Sprintf(format, args...)}
}

const (
	// stuckAfter is how long a bot must have got nowhere to have been stopped by anything but time.
	stuckAfter = 2 * 60 * wire.Second
	// longFight is how long a fight lasts before it counts as one that cannot be won.
	longFight = 90 * wire.Second
)

// Obstacle says, from what the bot has seen, why it gets no further.
func (b *Bot) Obstacle() Reason {
	d := b.diary
	killer, deaths := d.worstKiller()
	switch {
	case d.view == nil || b.Idle() < stuckAfter:
		return because(OutOfTime, "it was still getting on when time ran out")
	case deaths >= deathsBeforeTraining:
		return because(Dies, "%s has killed it %d times since it last got anywhere", killer, deaths)
	case d.foughtAt-d.foe.since >= longFight && d.clock-d.foughtAt < longFight:
		return because(CannotWin, "it has fought %s for %.0f minutes, and never got it under %d%% of its health",
			d.foe.name, (d.foughtAt - d.foe.since).Duration().Minutes(), d.foe.lowest)
	case d.leader() != nil:
		return because(Unclear, "it follows %s", d.leader().Name)
	}
	return d.barrier()
}

func (d *diary) worstKiller() (killer string, deaths int) {
	for _, name := range slices.Sorted(maps.Keys(d.killers)) {
		if d.killers[name] > deaths {
			killer, deaths = name, d.killers[name]
		}
	}
	return killer, deaths
}

// barrier says what keeps the bot from the stairs down.
func (d *diary) barrier() Reason {
	reached, edge := d.reach()
	down, _ := d.view.Exit(wire.Down)
	if down.Found && reached[down.At] {
		beaten := slices.ContainsFunc(d.me.Sheet.Floors, func(f wire.KnownFloor) bool { return f.Address == d.view.Zone.Floor() && f.Beaten })
		if boss := d.atlas.here.bossAt; boss != nil && !beaten {
			return because(CannotWin, "the boss that it saw at %s bars the stairs down, and it has not beaten it", tile(*boss))
		}
		return because(Unclear, "it can get to the stairs down at %s, and they have not taken it on", tile(down.At))
	}
	lack := "it has not found the stairs down"
	if down.Found {
		lack = "it knows no way to the stairs down at " + tile(down.At)
	}
	cause, clues := NoPath, d.shutTiles(edge)
	if slices.ContainsFunc(edge, func(p wire.Point) bool { return d.view.Chart.TerrainAt(p).Lock != "" }) {
		cause = Locked
	}
	for _, f := range d.atlas.here.fixtures {
		switch {
		case f.unpaid != "":
			cause, clues = NoChoice, append(clues, fmt.Sprintf("it cannot pay for an answer to %s at %s: %s", f.Name, tile(f.At), f.unpaid))
		case !f.known && !f.serves(wire.PurposeMend):
			clues = append(clues, fmt.Sprintf("it cannot get to %s at %s", f.Name, tile(f.At)))
		case f.talk != nil:
			clues = append(clues, fmt.Sprintf("it has tried the answers that %s at %s offers", f.Name, tile(f.At)))
		case f.serves(wire.PurposeMechanism):
			clues = append(clues, fmt.Sprintf("it has tried %s at %s", f.Name, tile(f.At)))
		}
	}
	const mostClues = 5
	return Reason{cause, strings.Join(append([]string{lack}, clues[:min(len(clues), mostClues)]...), "; ")}
}

// reach finds the tiles to which the bot knows a way, and those round them on which it cannot stand.
func (d *diary) reach() (reached map[wire.Point]bool, edge []wire.Point) {
	reached = map[wire.Point]bool{d.me.At: true}
	for queue := []wire.Point{d.me.At}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range wire.Dirs() {
			p := queue[0].Step(dir)
			if _, seen := reached[p]; seen {
				continue
			}
			reached[p] = d.view.Chart.At(p).Walkable() && !d.atlas.here.note(p).fixture
			if reached[p] {
				queue = append(queue, p)
			} else {
				edge = append(edge, p)
			}
		}
	}
	return reached, edge
}

// shutTiles describes one tile of each kind at the edge of the bot's reach that may be meant to open,
// locks first. The commonest kind there is taken for the floor's walls.
func (d *diary) shutTiles(edge []wire.Point) (clues []string) {
	counts, first := map[string]int{}, map[string]wire.Point{}
	for _, p := range slices.Backward(edge) {
		if t := d.view.Chart.TerrainAt(p); t.Sign == wire.Wall {
			counts[t.ID]++
			first[t.ID] = p
		}
	}
	kinds := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[a]-counts[b], cmp.Compare(a, b)) })
	for i, id := range kinds {
		switch t := d.view.Chart.TerrainAt(first[id]); {
		case t.Lock != "":
			clues = slices.Insert(clues, 0, fmt.Sprintf("%s at %s needs the key %q, which it has not found", t.Name, tile(first[id]), t.Lock))
		case t.Breaks:
			clues = append(clues, fmt.Sprintf("%s at %s would break, which bots do not try", t.Name, tile(first[id])))
		case i < len(kinds)-1:
			clues = append(clues, fmt.Sprintf("%s at %s blocks the way", t.Name, tile(first[id])))
		}
	}
	return clues
}

func tile(p wire.Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
