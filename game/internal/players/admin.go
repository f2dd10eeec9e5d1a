package players

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// The most that one edit may make.
const (
	maxSpawned = 20
	maxGiven   = 50
)

// Admin makes an admin's changes to the zone. Its errors are for the admin's eyes.
type Admin struct {
	Pack    *content.Pack
	ID      wire.ZoneID
	Zone    *state.Zone
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Purses  *goods.Purses
	Bags    *goods.Bags
	Spawner *minds.Spawner
	Mover   *travel.Mover
	Exits   *travel.Exits
	Walks   *travel.Walks
}

// Spawn makes creatures that do not come back once killed.
func (a *Admin) Spawn(kind string, count int, near wire.Point) error {
	switch {
	case a.Pack.Creatures.Get(kind) == nil:
		return fmt.Errorf("the pack has no creature %q", kind)
	case count < 1 || count > maxSpawned:
		return fmt.Errorf("spawn 1 to %d at a time", maxSpawned)
	case !a.Board.Walkable(near):
		return notFloor(near)
	}
	for range count {
		at, ok := a.Board.Nearest(near, func(p wire.Point) bool { return a.Board.Free(p, wire.Creature) && !a.Board.Sheltered(p) })
		if !ok {
			return errors.New("there is no more room there")
		}
		a.Spawner.Spawn(state.Post{Kind: kind, Home: at, Once: true}, wire.Creature)
	}
	return nil
}

func notFloor(p wire.Point) error { return fmt.Errorf("(%d,%d) is not floor", p.X, p.Y) }

// Gold is the name by which an admin gives gold instead of an item.
const Gold = "gold"

// CheckGift says what is wrong, if anything, with a gift of some gold or items of one kind.
func CheckGift(pack *content.Pack, kind string, count int) error {
	switch {
	case kind == Gold && (count < 1 || count > stats.Limit):
		return fmt.Errorf("give 1 to %d gold", stats.Limit)
	case kind == Gold:
	case pack.Items.Get(kind) == nil:
		return fmt.Errorf("the pack has no item %q", kind)
	case count < 1 || count > maxGiven:
		return fmt.Errorf("give 1 to %d at a time", maxGiven)
	}
	return nil
}

// Give hands a player gold, or items of one kind, from a member of the staff.
func (a *Admin) Give(e ecs.Entity, kind string, count int, by string) error {
	if err := CheckGift(a.Pack, kind, count); err != nil {
		return err
	}
	if kind == Gold {
		a.Purses.Add(e, count, record.ByStaff(by))
		a.Out.Tell(e, wire.Good, "You receive {%d gold}.", count)
		return nil
	}
	for range count {
		a.Bags.Give(e, kind, record.ByStaff(by))
	}
	return nil
}

// branchFloors lists the addresses of the floors off the main way.
func (a *Admin) branchFloors() string {
	var addresses []string
	for _, floor := range a.Pack.Floors.List {
		if floor.Branch != "" {
			addresses = append(addresses, floor.Address().String())
		}
	}
	return cmp.Or(strings.Join(addresses, ", "), "none")
}

// Teleport takes a player to a tile of some zone, or else to its stairs up. A floor
// alone means any copy of it in the player's realm.
func (a *Admin) Teleport(e ecs.Entity, to wire.ZoneID, at *wire.Point) error {
	if to.Copy == 0 && to.Realm == "" {
		to.Realm = a.ID.Realm
	}
	here, floor := to == a.ID || to == a.ID.AnyCopy(), a.Pack.FloorAt(to.Floor())
	switch {
	case to.Realm != a.ID.Realm:
		return errors.New("nobody can be moved to another realm")
	case !here && a.Pack.Stage != nil:
		return errors.New("nobody can be moved off the floor of a delve")
	case floor == nil && to.Branch != "":
		return fmt.Errorf("the pack has no floor %v; off the main way it has %s", to.Floor(), a.branchFloors())
	case floor == nil:
		return fmt.Errorf("depths run from 1 to %d", a.Pack.Depths())
	case !here && a.Zone.Outage:
		return errors.New("nobody can change zone while the server cannot save")
	case !here:
		a.Exits.Depart(e, state.Destination{Zone: to, At: at})
	case at == nil:
		a.Exits.Go(e, floor, record.FromAbove)
	case !a.Board.Walkable(*at):
		return notFloor(*at)
	default:
		a.Mover.JumpNear(e, *at)
	}
	a.Walks.Stop(e)
	a.Out.Tell(e, wire.System, "An admin moves you.")
	return nil
}

// Rename gives a player's body and record another name.
func (a *Admin) Rename(e ecs.Entity, name string) {
	a.Players.Record(e).Name, a.Bodies.Get(e).Name = name, name
	a.Out.Save(e)
	a.Out.AllChanged()
}
