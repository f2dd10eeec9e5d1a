package admin

import (
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

const maxRules = 20

func (c *call) motd() (wire.Report, error) {
	_, clearing := c.flags["clear"]
	switch {
	case clearing && len(c.words) > 0:
		return wire.Report{}, c.usageError("Give a TEXT or --clear, and not both.")
	case clearing:
		return c.setMotd("", "There is no message of the day now.")
	case len(c.words) == 0:
		c.command.effect = readOnly
		now, err := c.Store.Bulletins().Rules(c.ctx)
		return wire.Report{Figures: []wire.Figure{figure("motd", optionalCell(now.Motd))}}, err
	}
	text, err := c.wholeText(0)
	if err != nil {
		return wire.Report{}, err
	}
	return c.setMotd(text, "Players will read that as they come in.")
}

func (c *call) setMotd(text, outcome string) (wire.Report, error) {
	var was string
	err := c.Store.Bulletins().EditRules(c.ctx, func(r *wire.ServerRules) error {
		was, r.Motd = r.Motd, text
		return nil
	})
	if was == "" {
		return undoable(done("%s", outcome), "motd", "--clear"), err
	}
	return undoable(done("%s", outcome), "motd", "--", was), err
}

func (c *call) rules() (wire.Report, error) {
	if len(c.words) == 0 {
		c.command.effect = readOnly
		return c.listRules()
	}
	if _, err := c.session.authorize(wire.Admin); err != nil {
		return wire.Report{}, err
	}
	switch strings.ToLower(c.words[0]) {
	case "add":
		return c.addRule()
	case "set":
		text, err := c.wholeText(2)
		if err != nil {
			return wire.Report{}, err
		}
		was, err := c.replaceRule(text)
		return undoable(done("Rule %s is changed.", c.words[1]), "rules", "set", c.words[1], "--", was), err
	case "remove":
		if len(c.words) != 2 {
			return wire.Report{}, c.usageError("Give the number of one rule.")
		}
		was, err := c.replaceRule()
		return undoable(done("Rule %s is removed.", c.words[1]), "rules", "add", "--", was), err
	}
	return wire.Report{}, c.usageError("Unexpected %q.", clip(c.words[0], 40))
}

func (c *call) listRules() (wire.Report, error) {
	now, err := c.Store.Bulletins().Rules(c.ctx)
	t := newTable("rules", "number text")
	t.Empty = `There are no rules. "rules add TEXT" makes one.`
	for i, rule := range now.Rules {
		t.add(countCell(i+1), textCell(rule))
	}
	return t.report(), err
}

func (c *call) addRule() (wire.Report, error) {
	text, err := c.wholeText(1)
	if err != nil {
		return wire.Report{}, err
	}
	var number int
	err = c.Store.Bulletins().EditRules(c.ctx, func(r *wire.ServerRules) error {
		if len(r.Rules) >= maxRules {
			return refuse(wire.RefusedLimitReached, "There are %d rules already, which is the most.", maxRules)
		}
		r.Rules = append(r.Rules, text)
		number = len(r.Rules)
		return nil
	})
	return undoable(done("That is rule %d.", number), "rules", "remove", countCell(number).Text), err
}

// replaceRule puts one text, or none, in place of the rule whose number is the second word.
func (c *call) replaceRule(with ...string) (was string, err error) {
	number, err := c.number(c.words[1])
	if err != nil {
		return "", err
	}
	err = c.Store.Bulletins().EditRules(c.ctx, func(r *wire.ServerRules) error {
		if number > len(r.Rules) {
			return refuse(wire.RefusedNoSuchThing, `There is no rule %d. "rules" lists them.`, number)
		}
		was = r.Rules[number-1]
		r.Rules = slices.Replace(r.Rules, number-1, number, with...)
		return nil
	})
	return was, err
}
