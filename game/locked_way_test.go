package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

// lockedCellar has Ada, who has no key, explore a drawn floor until she stops.
func lockedCellar(t *testing.T, drawing string) lodge {
	t.Helper()
	files := DefaultPack().Files()
	files["test.toml"] = `
[floor.test_cellar]
name = "Cellar"
depth = 9
generator = "drawn"
map = '''` + drawing + `'''
legend.k = { fixture = "iron_key" }
legend.L = { terrain = "locked_door" }
legend.T = { terrain = "spikes" }
`
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	l := arriveIn(t, pack, 9, NewCharacter(ada, "Ada"))
	l.do(ada, wire.Intent{Kind: wire.Explore})
	l.wait(5 * wire.Second)
	return l
}

func TestExploringNamesTheLockThatHidesTheStairs(t *testing.T) {
	l := lockedCellar(t, `
##########
#k..<.L..#
#.....##>#
##########
`)
	l.wantLine(ada, "The way on is locked. It needs the iron key.")
}

func TestExploringPassesOverALockOnceTheStairsAreFound(t *testing.T) {
	l := lockedCellar(t, `
##########
#k..<.L..#
#..>..##.#
##########
`)
	l.wantLine(ada, "You have seen all of this floor.")
}

func TestExploringOffersTheStairsWhenTheRestLiesPastATrap(t *testing.T) {
	l := lockedCellar(t, `
##########
#...<.T..#
#..>..##.#
##########
`)
	l.wantLine(ada, "The rest of this floor lies past a spike trap. Risk that step, or go down (>) by the stairs.")
}

func TestExploringOffersNoStairsThatLiePastATrapToo(t *testing.T) {
	l := lockedCellar(t, `
###########
#>.<.T.T..#
#...#####.#
###########
`)
	l.until("she is between the traps", func() bool {
		l.wait(wire.Second) // a step into harm takes a pause, and a second press
		l.move(ada, wire.East)
		return l.self(ada).At.X == 6
	})
	l.do(ada, wire.Intent{Kind: wire.Explore})
	l.wait(wire.Second)
	l.wantLine(ada, "The only way on leads into a spike trap.")
}

func TestAWalkNamesTheLockInItsWay(t *testing.T) {
	l := lockedCellar(t, `
#########
#k.<..L.#
#..>..#.#
#########
`)
	p := l.stores.Players.Get(l.player(ada))
	p.Chart = l.Survey().Chart // as a scroll of mapping shows it
	l.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 7, Y: 2}})
	l.wantLine(ada, "The way on is locked. It needs the iron key.")
}
