package environment

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Charts keeps what each player has seen of the floor.
type Charts interface {
	LookAround(e ecs.Entity)
}

// Tiles is the one way in which the map changes. It keeps the record of each
// change, and tells those who see it.
type Tiles struct {
	Pack     *content.Pack
	Floor    *content.Floor
	Clock    state.Clock
	Dice     *dice.Dice
	Terrain  *state.Terrain
	Board    *board.Board
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Players  state.Players
	Budget   *Budget
	Passages *Passages
	Contacts *Contacts
	Charts   Charts

	unseen []unseenChange // since Show
}

type unseenChange struct {
	at           wire.Point
	shadowsMoved bool
}

// find is the tile with an id that the pack's check has seen.
func (t *Tiles) find(id string) terrain.Tile {
	tile, _ := t.Pack.Terrain().Find(id)
	return tile
}

func (t *Tiles) kind(tile terrain.Tile) *terrain.Kind { return t.Pack.Terrain()[tile] }

// record is what has become of a tile. For one that has not changed it is new, and
// not yet kept.
func (t *Tiles) record(p wire.Point) state.TileChange {
	if c := t.Terrain.Changes[t.Board.Map.Index(p)]; c != nil {
		return *c
	}
	drawn := t.Board.Map.Drawn(p)
	return state.TileChange{Tile: drawn, Lasting: drawn, Beneath: t.ground(p)}
}

// ground is what is left on a tile when all that can be taken off it is gone.
func (t *Tiles) ground(p wire.Point) terrain.Tile {
	drawn := t.Board.Map.Drawn(p)
	if kind := t.kind(drawn); kind.Safe() && kind.Casts == "" && kind.Lock == "" && kind.Lasts == 0 && len(kind.On) == 0 {
		return drawn
	}
	return t.find(t.Floor.Ground)
}

// turned is a tile's record once it has turned into another. The standard floor
// stands for what is beneath. What has no time of its own takes over the tile's.
func (t *Tiles) turned(p wire.Point, into terrain.Tile) state.TileChange {
	c := t.record(p)
	if into == terrain.Floor {
		return t.uncovered(p)
	}
	c.Tile, c.Drifts = into, t.kind(into).Drifts
	if lasts := t.kind(into).Lasts; lasts > 0 {
		rounds := roundsIn(lasts)
		c.Rounds = t.Dice.Between(rounds-rounds/4, rounds+rounds/4)
	}
	return c
}

// uncovered is a tile's record once what lay beneath has come back.
func (t *Tiles) uncovered(p wire.Point) state.TileChange {
	c := t.record(p)
	c.Tile, c.Beneath, c.Rounds, c.Drifts = c.Beneath, t.ground(p), 0, 0
	return c
}

// covered is a tile's record once another lies over it, for its own time or the
// one given. What would have gone in time anyway does not come back.
func (t *Tiles) covered(p wire.Point, with terrain.Tile, lasts wire.Tick) state.TileChange {
	old, c := t.record(p), t.turned(p, with)
	if with == terrain.Floor {
		c.Tile = t.ground(p)
	}
	c.Beneath = old.Beneath
	if old.Rounds == 0 {
		c.Beneath = old.Tile
	}
	if lasts > 0 || t.kind(with).Lasts == 0 {
		c.Rounds = roundsIn(lasts)
	}
	return c
}

func roundsIn(time wire.Tick) int { return int((time + Round - 1) / Round) }

// coverable reports whether something can be laid on a tile. What is in the way,
// and what acts on bodies for good, such as a trap or a pool, stays in plain sight.
func (t *Tiles) coverable(p wire.Point) bool {
	kind := t.Board.Map.At(p)
	return !kind.BlocksSteps && kind.Lock == "" && (kind.Casts == "" || t.record(p).Rounds > 0)
}

// change makes a tile as a record says, if that is allowed, and reports whether it
// was. The only player whom it may shut in is mayShutIn.
func (t *Tiles) change(p wire.Point, c state.TileChange, mayShutIn wire.CharacterID) bool {
	kind, index := t.kind(c.Tile), t.Board.Map.Index(p)
	if !spend(&t.Budget.changes, maxChanges) || !t.Passages.allows(p, c.Tile, mayShutIn) {
		return false
	}
	c.Since = t.Clock.Now()
	if !c.Active && (c.Rounds > 0 || c.Fresh || kind.Every > 0) {
		c.Active, t.Terrain.Active = true, append(t.Terrain.Active, index)
	}
	if !c.Healing && !t.Floor.Private() {
		c.Healing, t.Terrain.Healing = true, append(t.Terrain.Healing, index)
	}
	t.keep(index, c)
	if c.Tile != t.Board.Map.Current(p) {
		t.unseen = append(t.unseen, unseenChange{p, t.Board.Map.Change(p, c.Tile)})
		t.Contacts.tileChanged(p)
	}
	return true
}

func (t *Tiles) keep(index int, c state.TileChange) {
	if t.Terrain.Changes == nil {
		t.Terrain.Changes = map[int]*state.TileChange{}
	}
	kept := t.Terrain.Changes[index]
	if kept == nil {
		kept = new(state.TileChange)
		t.Terrain.Changes[index] = kept
	}
	*kept = c
}

// Show ends an input or a step. It brings up to date the charts of those who see
// what has changed.
func (t *Tiles) Show() {
	*t.Budget = Budget{}
	if len(t.unseen) == 0 {
		return
	}
	for e, p := range t.Players.All() {
		at := t.Bodies.At(e)
		near := func(c unseenChange) bool { return at.Range(c.at) <= wire.SightRadius }
		if !slices.ContainsFunc(t.unseen, near) {
			continue
		}
		chart := p.Chart
		t.Charts.LookAround(e)
		if p.Chart != chart || slices.ContainsFunc(t.unseen, func(c unseenChange) bool { return c.shadowsMoved && near(c) }) {
			t.Out.Involve(e)
		}
	}
	t.unseen = t.unseen[:0]
}

// Redraw makes the map as the records say, after a snapshot has been restored.
func (t *Tiles) Redraw() {
	m := t.Board.Map
	m.Revert()
	for index, c := range t.Terrain.Changes {
		m.Change(m.Point(index), c.Tile)
	}
}

// playerNear reports whether some player is within a range of a tile.
func (t *Tiles) playerNear(p wire.Point, within int) bool {
	for range t.Board.Players.Within(p, within) {
		return true
	}
	return false
}
