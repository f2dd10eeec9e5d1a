package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/stats"
)

// featsCanBeJudged also compiles each feat's formula.
func featsCanBeJudged(c *checker) {
	for _, f := range c.pack.Feats.List {
		path := "feat." + f.ID + ".if"
		if !c.sound(path) {
			continue
		}
		formula, err := stats.Compile(f.If, stats.Vocabulary{Resolve: func(m stats.Mention) (int, error) {
			tally, err := c.tally(m)
			f.Reads = append(f.Reads, tally)
			return len(f.Reads) - 1, err
		}})
		if err != nil {
			what, mend, mended := strings.Cut(err.Error(), "; ")
			if !mended {
				mend = `write it like 'won and used("potion") == 0'`
			}
			c.problem(path, what, mend)
		}
		f.Formula = formula
	}
}

// tally is what a feat's formula mentions. An error has its mend after a semicolon.
func (c *checker) tally(m stats.Mention) (feat.Tally, error) {
	if !m.Call {
		if name := strings.TrimPrefix(m.Of+"."+m.Name, "."); !slices.Contains(feat.Names(), name) {
			return "", fmt.Errorf("a run has no tally %q; %s", name, suggest(name, feat.Names()))
		}
		return feat.Tally(m.Name), nil
	}
	counter := feat.Counter(m.Name)
	kind, known := feat.Counters()[counter]
	if !known {
		var names []string
		for _, counter := range slices.Sorted(maps.Keys(feat.Counters())) {
			names = append(names, string(counter))
		}
		return "", fmt.Errorf("a feat cannot count %q; %s", m.Name, suggest(m.Name, names))
	}
	ids := c.decoder.ids[kind]
	if counter == feat.Count {
		ids = feat.Occasions()
	}
	if !slices.Contains(ids, m.Argument) && !c.mayBeLost(m.Argument) {
		return "", fmt.Errorf("there is no %s %q; %s", kind, m.Argument, suggestOr(m.Argument, ids, "define it"))
	}
	return counter.Of(m.Argument), nil
}
