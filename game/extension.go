package game

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/dice"
)

// Extension is Go code that a pack may name: an [Effect], a [Script] or a [Generator].
//
// It runs inside a zone's step, and in many zones at once. So it must return quickly, and
// depend on nothing but its arguments: no clock, no variable that changes, no order of a
// map, and no chance but the [Dice] that it is handed. It must not keep those arguments,
// nor change its options. Later releases may add fields and methods to what it is handed.
//
// Each kind has a type parameter, O, for the table that a pack may give it under the key
// "options". O is a struct, or struct{} for none. Its fields are whole numbers, strings,
// bools, [wire.Tick] for times, and slices, maps and structs of those. Tags say how each
// is read and checked, and a mistake in the pack is reported with its file and line:
//
//	toml:"key"           its key; every exported field needs one
//	default:"2s"         its value if it is left out
//	check:"required"     it may not be left out
//	check:"min=1,max=9"  bounds of a number, a time, or the length of a text or a list
//	ref:"ability"        it is the id of an ability, or likewise of a creature, an item...
//	doc:"A sentence."    what editors show of it
type Extension interface{ row() extensionRow }

// extensionRow is an Extension as the loader takes it.
type extensionRow struct {
	content.Extension
	title   string // such as `effect "drain"`
	version string
	off     Extension // the same, doing nothing
	flaw    error     // that the loader would not see
}

// bound makes the loader's form of an extension of the enum E, whose uses are values of type T.
func bound[E, O, T any](name string, bind func(O, *content.Pack) T) content.Extension {
	return content.Extension{
		Enum: reflect.TypeFor[E](), Name: name, Options: reflect.TypeFor[O](),
		Bind: func(options reflect.Value, pack *content.Pack) reflect.Value {
			return reflect.ValueOf(bind(options.Interface().(O), pack))
		},
	}
}

// Extensions is all that a program adds to what its packs can say. A pack keeps those
// with which it was loaded, so they reach every zone, server and simulation that is given it.
type Extensions []Extension

// LoadPack is [LoadPack] for a pack that may name the extensions. It is also an error if
// one of them is badly made, or has the name of another of its kind, or of one built in.
func (xs Extensions) LoadPack(fsys fs.FS) (*Pack, error) {
	sources, err := content.Read(fsys)
	if err != nil {
		return nil, err
	}
	return xs.PackFromFiles(sources)
}

// PackFromFiles is [PackFromFiles] in the same way.
func (xs Extensions) PackFromFiles(files map[string]string) (*Pack, error) {
	if err := xs.check(); err != nil {
		return nil, err
	}
	sources := content.Sources(files).Clean()
	defs, err := sources.LoadWith(xs.rows())
	if err != nil {
		return nil, err
	}
	return newPack(sources, defs, slices.Clone(xs)), nil
}

// String lists the extensions and their versions, in an order of its own.
func (xs Extensions) String() string {
	var names []string
	for _, x := range xs {
		row := x.row()
		names = append(names, strings.TrimSpace(row.title+" "+row.version))
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func (xs Extensions) check() error {
	if slices.Contains(xs, nil) {
		return errors.New("one of the extensions is nil")
	}
	var flaws []error
	titles := xs.titles()
	for i, x := range xs {
		row := x.row()
		flaw := row.flaw
		if slices.Index(titles, row.title) < i {
			flaw = errors.New("there are two of that name; rename one")
		} else if flaw == nil {
			flaw = row.Check()
		}
		if flaw != nil {
			flaws = append(flaws, fmt.Errorf("%s: %w", row.title, flaw))
		}
	}
	return errors.Join(flaws...)
}

func (xs Extensions) titles() (titles []string) {
	for _, x := range xs {
		titles = append(titles, x.row().title)
	}
	return titles
}

func (xs Extensions) rows() (rows []content.Extension) {
	for _, x := range xs {
		rows = append(rows, x.row().Extension)
	}
	return rows
}

// Extensions returns those with which the pack was loaded.
func (p *Pack) Extensions() Extensions { return slices.Clone(p.extensions) }

// Without returns the pack with some of its effects and scripts doing nothing. They are
// named as by [Fault.Extension].
func (p *Pack) Without(extensions ...string) *Pack {
	if len(extensions) == 0 {
		return p
	}
	off, xs := slices.Concat(p.off, extensions), p.Extensions()
	for i, x := range xs {
		if row := x.row(); slices.Contains(off, row.title) {
			xs[i] = row.off
		}
	}
	defs, err := p.sources.LoadProven(xs.rows()...)
	if err != nil {
		panic(err) // the same sources have loaded with the same words and options
	}
	without := newPack(p.sources, defs, p.extensions)
	without.off = off
	return without
}

// Fault is the failure of an [Extension]. If an effect or a script panics, the zone's Step
// or Apply panics in turn, with a *Fault. For a generator's, see [Zone.MapFault].
type Fault struct {
	Extension string // such as `effect "drain"`
	Cause     string
	Stack     string // empty unless it panicked
}

func (f *Fault) Error() string { return f.Extension + " failed: " + f.Cause }

// runExtension returns a *Fault if an extension's code panics.
func runExtension(title string, code func()) (fault error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = &Fault{Extension: title, Cause: fmt.Sprint("panic: ", cause), Stack: string(debug.Stack())}
		}
	}()
	code()
	return nil
}

// mustRunExtension panics with one.
func mustRunExtension(title string, code func()) {
	if fault := runExtension(title, code); fault != nil {
		panic(fault)
	}
}

// Dice is the only chance that an extension may use. The same zone and inputs give the same
// rolls, on every machine and under every version of Go.
type Dice struct{ stream *dice.Dice }

// Between returns a number from low to high, both included. It panics if there is none.
func (d Dice) Between(low, high int) int { return d.stream.Between(low, high) }

// Percent is true that many times in a hundred.
func (d Dice) Percent(chance int) bool { return d.stream.Percent(chance) }
