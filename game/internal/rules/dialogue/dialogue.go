// Package dialogue has the definitions of conversations: what is said, what may be
// answered, and where that leads. Their conditions and effects are those of triggers.
// It changes nothing.
package dialogue

import (
	"fmt"
	"hash/crc32"

	"example.com/undercroft/game/internal/rules/trigger"
)

// Dialogue is one thing that is said, and the answers to it.
type Dialogue struct {
	ID      string    `toml:"-"`
	Says    string    `toml:"says" check:"required,max=400" doc:"What the speaker says, unless one of instead holds."`
	Instead []Variant `toml:"instead" check:"max=12" doc:"Other words, or another dialogue, for when a condition holds. The first that holds is used."`
	Choices []Choice  `toml:"choices" check:"max=12" doc:"What the player may answer. With none, these are the last words."`

	// Number is its place among the pack's, from 1.
	Number int `toml:"-"`
	// Triggers has the conditions and the effects of its choices, and then of its variants.
	Triggers []trigger.Trigger `toml:"-"`
}

// Variant replaces a dialogue's words, or all of it.
type Variant struct {
	If   string `toml:"if" check:"required" mentions:"flag,keyword,stat,item,creature" use:"asks" doc:"The condition under which it is used."`
	Says string `toml:"says" check:"max=400" doc:"The words, which keep the dialogue's choices."`
	Goto string `toml:"goto" ref:"dialogue" doc:"The dialogue that takes this one's place, with its own words and choices."`

	Trigger *trigger.Trigger `toml:"-"` // has If, compiled
}

// Choice is one answer.
type Choice struct {
	Text  string         `toml:"text" check:"required,max=60" doc:"What the player says or does."`
	If    string         `toml:"if" mentions:"flag,keyword,stat,item,creature" use:"asks" doc:"It is offered only while this condition holds."`
	Once  bool           `toml:"once" doc:"Each character can choose it a single time."`
	Name  string         `toml:"id" check:"max=40" doc:"The name by which once remembers it, so that its text can be changed later."`
	Do    []trigger.Step `toml:"do" check:"max=12" doc:"The effects of choosing it, in order."`
	Reply string         `toml:"reply" check:"max=400" doc:"What the speaker answers. The same choices follow, or those of goto."`
	Goto  string         `toml:"goto" ref:"dialogue" doc:"The dialogue that follows. With neither this nor reply, the choice ends the talk."`
	End   bool           `toml:"end" doc:"No choices follow the reply."`

	Trigger *trigger.Trigger `toml:"-"` // has If and Do, made ready
}

// Mark is the name under which a character remembers having made the choice.
func (c *Choice) Mark() string {
	if c.Name != "" {
		return c.Name
	}
	return fmt.Sprintf("#%08x", crc32.ChecksumIEEE([]byte(c.Text)))
}

// Next is the id of the dialogue whose choices follow this one of a dialogue's, or empty if none do.
func (c *Choice) Next(from *Dialogue) string {
	switch {
	case c.Goto != "":
		return c.Goto
	case c.Reply != "" && !c.End:
		return from.ID
	}
	return ""
}

// Enter follows a dialogue's variants, and returns the dialogue that is come to and its words.
func (d *Dialogue) Enter(find func(id string) *Dialogue, holds func(*trigger.Condition) bool) (*Dialogue, string) {
	for _, v := range d.Instead {
		switch {
		case !holds(v.Trigger.Condition):
		case v.Goto != "":
			return find(v.Goto).Enter(find, holds) // the check refuses a circle
		default:
			return d, v.Says
		}
	}
	return d, d.Says
}
