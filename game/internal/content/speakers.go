package content

import (
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/trigger"
)

// This file finds where speakers stand in drawings, and what they can do there.

// stagesOf lists the drawings that place someone who may say a dialogue.
func (p *Pack) stagesOf(d *dialogue.Dialogue) (stages []*mapgen.Drawing) {
	speakers := p.speakers[d.ID]
	speaks := func(id string) bool { return slices.Contains(speakers, p.Fixtures.Get(id)) }
	places := func(drawing *mapgen.Drawing) bool {
		for _, sign := range drawing.Legend {
			if sign != nil && speaks(sign.Fixture) && !sign.Elsewhere {
				return true
			}
		}
		return false
	}
	for _, f := range p.layouts() {
		if places(&f.Drawing) || slices.ContainsFunc(f.Fixtures, speaks) {
			stages = append(stages, &f.Drawing)
		}
	}
	for _, room := range p.Rooms.List {
		if places(&room.Drawing) {
			stages = append(stages, &room.Drawing)
		}
	}
	return stages
}

// spokenIn calls found with each choice of each speaker in a drawing, and the speaker's sign.
func (p *Pack) spokenIn(drawing *mapgen.Drawing, found func(sign string, choice *dialogue.Choice)) {
	for _, sign := range sortedSigns(drawing) {
		speaker := p.Fixtures.Get(drawing.Meaning(sign).Fixture)
		if speaker == nil {
			continue
		}
		for _, d := range p.dialoguesFrom([]string{speaker.Dialogue}, anyChoice) {
			for i := range d.Choices {
				found(sign, &d.Choices[i])
			}
		}
	}
}

func sortedSigns(drawing *mapgen.Drawing) (signs []string) {
	for sign, meaning := range drawing.Legend {
		if meaning != nil {
			signs = append(signs, sign)
		}
	}
	slices.Sort(signs)
	return signs
}

// noteWhatTalkOpens is noteWhatOpens for what speakers do: by their own effects, and by
// the flags that they set for the place's triggers.
func noteWhatTalkOpens(c *checker) {
	for _, o := range c.pack.owners() {
		if o.drawing == nil || !c.whole(o.path) {
			continue
		}
		c.pack.spokenIn(o.drawing, func(sign string, choice *dialogue.Choice) {
			fired := []*trigger.Trigger{choice.Trigger}
			for i := 0; i < len(fired); i++ {
				c.pack.noteOpenings(o.meaningOf(sign), fired[i].Do)
				for j := range o.triggers {
					if t := &o.triggers[j]; t.On == trigger.Changed && fired[i].Sets(t.Flag) && !slices.Contains(fired, t) {
						fired = append(fired, t)
					}
				}
			}
		})
	}
}
