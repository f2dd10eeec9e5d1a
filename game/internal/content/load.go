// Package content reads a content pack: the TOML files that define a game's
// stats, abilities, creatures and floors. It imports the rules, whose structs it
// fills in, and never the reverse.
//
// Loading has four stages. [Read] collects the files. The parser makes one tree
// of them, in which each value knows where it was written. The decoder fills a
// [Pack] from the tree, guided only by struct tags (see field.go). Last come the
// rules that span definitions (see rules.go). The last three go on after a
// mistake, so that an author sees every problem at once, and keep quiet about
// whatever merely follows from one. A pack with none is then searched for floors
// that cannot be reached and quests that cannot be finished (see routes.go), which
// are warnings. So is whatever it defines and never uses (see unused.go).
package content

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
)

// The limits of a pack. They bound the time and memory that loading takes.
const (
	maxBytes       = 1 << 20 // of all files together, as UTF-8
	maxFiles       = 200
	maxEntries     = 5000 // files and directories of any kind that are looked at
	maxNesting     = 12   // of directories, and of tables and lists
	maxDefinitions = 500  // of each kind
	maxParents     = 8
	maxValues      = 200_000 // counting each again wherever it is inherited
	maxTiles       = 250_000 // of all floors together, since each is built on trial
	maxIDLength    = 40
	maxProblems    = 100
)

//go:embed pack
var builtin embed.FS

// Builtin is the pack that comes with the program.
func Builtin() fs.FS {
	files, err := fs.Sub(builtin, "pack")
	if err != nil {
		panic(err)
	}
	return files
}

// Load checks the sources and returns the whole pack, or else no pack at all.
// The error of a bad pack has one line for each problem.
func (s Sources) Load() (*Pack, error) { return s.LoadWith(nil) }

// LoadWith is Load for a pack that may name some extensions, which have passed their Check.
func (s Sources) LoadWith(extensions []Extension) (*Pack, error) {
	return packOf(s.load(append(rules(), floorsCanBeBuilt), extensions...))
}

// LoadProven is Load for sources that are known to pass it. It builds no floor on
// trial, which is half of the work and changes nothing in the pack.
func (s Sources) LoadProven(extensions ...Extension) (*Pack, error) {
	return packOf(s.load(rules(), extensions...))
}

// Check is Load for an author. It lists the errors of a bad pack, and the warnings of a
// good one: the pack's own, and those of what it defines to no purpose.
func (s Sources) Check(extensions ...Extension) (*Pack, []Problem) {
	c, err := s.load(append(rules(), floorsCanBeBuilt), extensions...)
	if err != nil {
		return nil, ProblemsIn(err)
	}
	allIsUsed(c)
	return c.pack, c.decoder.warnings.sorted()
}

func packOf(c *checker, err error) (*Pack, error) {
	if err != nil {
		return nil, err
	}
	return c.pack, nil
}

func (s Sources) load(rules []func(*checker), extensions ...Extension) (*checker, error) {
	pack := new(Pack)
	d, err := decode(s, pack, extensions...)
	if err != nil {
		return nil, err
	}
	pack.Combat.Keywords, pack.Combat.Vitals = pack.Keywords.ByID, pack.Vitals.ByID
	d.report.kind = KindInconsistent
	c := &checker{pack: pack, decoder: d}
	for _, rule := range rules {
		if !d.report.full() {
			rule(c)
		}
	}
	if err := d.report.err(); err != nil {
		return nil, err
	}
	pack.linkFloors()
	floorsCanBeReached(c)
	questsCanBeFinished(c)
	pack.Warnings = d.warnings.sorted().lines()
	return c, nil
}

// names lists the files in the order in which they are read.
func (s Sources) names() []string { return slices.Sorted(maps.Keys(s)) }
