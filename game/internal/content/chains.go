package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// chainsEnd refuses triggers that feed each other: in a circle, or by flags for
// longer than a zone would follow them.
func chainsEnd(c *checker) {
	g := chainGraph{pack: c.pack, waiting: map[cue][]*trigger.Trigger{}, depths: map[cue]int{}}
	var cues []cue
	for _, o := range c.pack.owners() {
		for i := range o.triggers {
			t, awaited := &o.triggers[i], cue{}
			switch {
			case t.On == trigger.Changed && t.Flag != "":
				awaited.flag = t.Flag
			case t.On == trigger.Death && o.creature != nil && t.Chance == 100 && t.If == "":
				awaited.creature = o.creature.ID
			default:
				continue
			}
			cues, g.waiting[awaited] = append(cues, awaited), append(g.waiting[awaited], t)
		}
	}
	for _, start := range cues {
		g.follow(c, start)
	}
}

// cue is what one trigger can do that sets off another: change a flag, or bring in
// a creature whose death does something. One field is set.
type cue struct{ flag, creature string }

type chainGraph struct {
	pack    *Pack
	waiting map[cue][]*trigger.Trigger
	depths  map[cue]int // the longest chain of flags from each cue that has been followed
	trail   []cue
	through []string // the id of the trigger by which each of the trail was left
}

// follow returns the length of the longest chain of flags that a cue starts.
func (g *chainGraph) follow(c *checker, from cue) (longest int) {
	if depth, known := g.depths[from]; known {
		return depth
	}
	if i := slices.Index(g.trail, from); i >= 0 {
		mend := "let one of them set another flag, or wait for time"
		if from.creature != "" {
			mend = "spawn a lesser creature that lacks this trigger, or give the trigger a chance"
		}
		c.problem(g.through[i], "these triggers feed each other without end: "+strings.Join(g.through[i:], " -> ")+" -> "+g.through[i], mend)
		return 0
	}
	g.trail = append(g.trail, from)
	for _, t := range g.waiting[from] {
		g.through = append(g.through, t.ID)
		depth := 0
		for _, next := range g.cuesOf(t) {
			depth = max(depth, g.follow(c, next))
		}
		g.through = g.through[:len(g.through)-1]
		if from.flag == "" {
			continue
		}
		longest = max(longest, depth+1)
		if depth+1 == trigger.MaxDepth { // with the trigger that sets the flag, that is one too many
			c.problem(t.ID, fmt.Sprintf("from here, triggers set each other off more than %d deep", trigger.MaxDepth), "shorten the chain")
		}
	}
	g.trail = g.trail[:len(g.trail)-1]
	g.depths[from] = longest
	return longest
}

func (g *chainGraph) cuesOf(t *trigger.Trigger) (cues []cue) {
	effects := []spell.Effect{{Ability: t.Ability}}
	for _, step := range t.Do {
		effects = append(effects, step.Effect)
	}
	seen := map[string]bool{}
	for i := 0; i < len(effects); i++ {
		switch e, a := effects[i], g.pack.Abilities.Get(effects[i].Ability); {
		case e.Flag != "":
			cues = append(cues, cue{flag: e.Flag})
		case e.Creature != "":
			cues = append(cues, cue{creature: e.Creature})
		case a != nil && !seen[a.ID]:
			seen[a.ID] = true
			effects = append(effects, a.Effects...)
		}
	}
	return cues
}
