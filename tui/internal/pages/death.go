package pages

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// Death recounts the last hits, and offers to wake once that is allowed.
// Only Enter, the space bar or a click wakes, so that a key still held from the
// fight does not sweep the page away.
func Death(env *Env) hud.Page {
	type fallen struct {
		death   *wire.Death
		seconds int
		typing  bool
		friend  string // one who still stands
		rescuer string // a companion that is coming
		kit.Device
	}
	inRun := env.Run() != nil
	p := dialog(env, func(s *client.State) fallen {
		return fallen{s.View.Self.Death, secondsToWake(s), s.Busy, standingFriend(s.View), rescuerOf(&s.View.Self), s.Device}
	}, func(f fallen, width int) kit.Card {
		const widest = 44
		width = min(width, widest)
		recap := kit.Card{Title: "You have fallen"}
		recap.Add(kit.InkDanger.Width(width).Render("Slain by " + kit.Sanitize(f.death.Killer) + "."))
		if width == widest { // the smallest window has no row to spare
			recap.Add("")
		}
		addLastHits(&recap, f.death.Hits, width)
		recap.Add("")
		if lesson := classes[costliest(f.death.Hits)].lesson; lesson != "" && width == widest {
			recap.Paragraph(lesson, width, kit.InkCaution)
		}
		advice := f.Wording("Next time, try r.", env.Words.Text("Next time, tap {Potion}."))
		switch count := f.death.Potions; {
		case count == 1:
			recap.Paragraph(env.Words.Text("You had {a potion}. ")+advice, width, kit.InkCaution)
		case count > 1:
			recap.Paragraph(env.Words.Textf("You had {%d potions}. ", count)+advice, width, kit.InkCaution)
		}
		if f.rescuer != "" {
			recap.Paragraph("Wait: your "+f.rescuer+" is coming to raise you.", width, kit.InkGood)
		}
		if inRun && f.rescuer != "" {
			return recap
		}
		if inRun {
			offerToWait(env, &recap, f.friend, width)
			return recap
		}
		if f.death.GoldLost > 0 {
			recap.Add(env.Words.Textf("You lose {%d gold}.", f.death.GoldLost))
		}
		if f.death.Place != "" {
			recap.Paragraph("You will wake at "+f.death.Place+".", width, kit.InkPlain)
		}
		if f.death.Raisable && f.rescuer == "" {
			recap.Paragraph("Or wait: a friend can raise you.", width, kit.InkGood)
		}
		switch {
		case f.typing:
			recap.Add("Finish your line, and then wake.")
		case f.seconds > 0:
			recap.Add(fmt.Sprintf("You can wake in %ds.", f.seconds))
		default:
			recap.AddEntry(f.Wording(" Press Enter to wake", " Tap here to wake"), env.sending(wire.Intent{Kind: wire.Wake}))
		}
		return recap
	})
	keys := []kit.KeyLabel{{Key: "Enter", Label: "Wake"}, {Key: hud.FallenChatKey, Label: "Chat", Click: kit.Command("chat")}, {Key: "Esc", Label: "Menu", Click: kit.Command("menu")}}
	if inRun {
		keys = keys[1:]
	}
	p.Footer = kit.KeyBar(keys...)
	inDialog := p.Update
	p.Update = func(msg tea.Msg) tea.Cmd {
		if press, ok := msg.(tea.KeyPressMsg); ok {
			switch key := input.GameKey(press); key {
			case "esc", "/", "n", "g", "v": // the fallen still roll for loot
				return env.Shortcut(key)
			case hud.FallenChatKey:
				return openChat(env, "")
			}
		}
		return inDialog(msg)
	}
	return p
}

// secondsToWake is zero only once a view shows that the zone would allow it.
func secondsToWake(s *client.State) int {
	at := s.View.Self.Death.WakeAt
	if s.View.Now >= at {
		return 0
	}
	return s.Clock.Countdown(at)
}

// offerToWait ends the card of one who has fallen in a run, where nobody wakes.
func offerToWait(env *Env, c *kit.Card, friend string, width int) {
	c.Paragraph(env.Words.Text("A friend can raise you. If not, you return on the next {floor}."), width, kit.InkGood)
	if friend != "" && !env.Plain {
		c.AddEntry(" Watch "+kit.Sanitize(friend), closeAndRun(env, "watch "+friend))
	}
}

func rescuerOf(self *wire.Self) string {
	if self.Companion.State == wire.CompanionRaises {
		return self.Companion.Name
	}
	return ""
}

func standingFriend(view *wire.View) string {
	for i := range view.Party {
		if a := &view.Party[i]; !a.Marks.Has(wire.Dead) {
			return a.Name
		}
	}
	return ""
}

func addLastHits(c *kit.Card, hits []wire.Hit, width int) {
	// A longer list would not leave the smallest window room for the rest.
	const maxHits = 4
	earlier := max(0, len(hits)-maxHits)
	if lost := healthLost(hits[:earlier]); lost > 0 {
		c.Add(kit.InkBad.Render(fmt.Sprintf("%4d", -lost)) + kit.InkQuiet.Render("  earlier hits"))
	}
	for _, hit := range hits[earlier:] {
		cause := kit.Sanitize(hit.Source) + "  " + kit.InkQuiet.Render(kit.Sanitize(hit.Ability)+classes[hit.Class].word)
		c.Add(kit.InkBad.Render(fmt.Sprintf("%4d", -hit.Amount)) + "  " + ansi.Truncate(cause, width-6, "…"))
	}
}

func healthLost(hits []wire.Hit) (lost int) {
	for _, hit := range hits {
		lost += hit.Amount
	}
	return lost
}

// classes says of each kind of harm that can be avoided what it was, and how to avoid it.
var classes = map[wire.DamageClass]struct{ word, lesson string }{
	wire.ByTelegraph:  {" (marked)", "Marked ground says where it will land."},
	wire.ByProjectile: {" (shot)", "Step off a shot's path, or behind cover."},
	wire.ByTerrain:    {" (ground)", "Mind the ground: Look says what it does."},
	wire.ByShove:      {" (shove)", "Keep your back away from walls."},
	wire.OverTime:     {" (lasting)", ""},
}

// costliest is the class of damage that took the most health.
func costliest(hits []wire.Hit) (worst wire.DamageClass) {
	lost := map[wire.DamageClass]int{}
	for _, hit := range hits {
		if hit.Class == "" {
			continue
		}
		lost[hit.Class] += hit.Amount
		if lost[hit.Class] > lost[worst] {
			worst = hit.Class
		}
	}
	return worst
}
