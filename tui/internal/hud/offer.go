package hud

import (
	"cmp"
	"strconv"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// readOffer picks what a player might do next. It offers nothing that a fight forbids
// just now, and an upgrade that has been left in the bag gives way to what is newer.
func readOffer(s *client.State) Notice {
	verb, subject := useInWords(s)
	boonWaits := len(s.View.Self.Sheet.Build.Offered()) > 0 && atPeace(s)
	canUpgrade := s.Upgrade() != nil && !hunted(s)
	switch {
	case boonWaits && s.View.Run != nil && verb == "": // a run is too short to leave it for later
		return Notice{Key: "y", Command: kit.Command("boons"), Text: s.Text("Choose your {boon}"), ink: kit.InkHighlight}
	case canUpgrade && s.UpgradeIsNews():
		return upgradeNotice(s)
	case verb != "" && s.Skills&client.SkillWalk != 0:
		return Notice{Key: "e", Command: kit.Command("use"), Text: verb, Subject: subject, ink: kit.InkPlain}
	case boonWaits:
		return Notice{Key: "y", Command: kit.Command("boons"), Text: s.Text("Choose {a boon}, when you like"), Stands: true, ink: kit.InkGood}
	case s.NewAbility != "" && atPeace(s):
		return Notice{Key: "b", Command: kit.Command("book"), Text: "New in your book:", Subject: s.NewAbility, Stands: true, ink: kit.InkGood}
	case s.Clock.Before(s.LevelUpUntil):
		return Notice{Text: "A new level!", ink: kit.InkHighlight}
	case canUpgrade:
		return upgradeNotice(s)
	}
	if hint := nextHint(s); hint != "" {
		return Notice{Text: hint, ink: kit.InkNews}
	}
	return Notice{}
}

func upgradeNotice(s *client.State) Notice {
	return Notice{Key: "u", Command: kit.Command("wear"), Text: "Wear your upgrade:", Subject: s.Upgrade().Name, Stands: true, ink: kit.InkGood}
}

// useVerbs words each meaning of Use.
var useVerbs = map[wire.UseKind]string{
	wire.UseHelpUp: "Help up", wire.UsePickUp: "Pick up",
	wire.UseTalk: "Talk to", wire.UseTrade: "Trade with", wire.UseFixture: "Use", wire.UseRead: "Read",
}

// useInWords words what the zone says that Use would do. The verb is "" if that is
// not worth offering.
func useInWords(s *client.State) (verb, subject string) {
	view := s.View
	switch use := &view.Self.Use; use.Kind {
	case wire.UseStairsUp:
		if exit, leadsOn := view.Exit(wire.Up); leadsOn {
			return s.Text("Go up the {stairs} to"), exit.Floor
		}
		return "", ""
	case wire.UseStairsDown:
		if client.BossIn(view) != nil { // it bars them, or is at least more pressing
			return "", ""
		}
		exit, leadsOn := view.ExitDown(use.Side)
		if view.Run != nil && leadsOn && !exit.Ends {
			return "To", forkInWords(exit)
		}
		return descentInWords(s, exit, leadsOn)
	default:
		return cmp.Or(kit.Capitalized(use.Verb), useVerbs[use.Kind]), use.Subject
	}
}

func descentInWords(s *client.State, exit wire.Exit, leadsOn bool) (verb, subject string) {
	switch {
	case !leadsOn:
		return s.Text("Go down the {stairs}"), ""
	case exit.Ends:
		return "Climb out, with your win", ""
	case exit.Home:
		return s.Text("Take the long {stair|{stairs}} home"), ""
	case exit.Back:
		return s.Text("Take the long {stair|{stairs}} to"), exit.Floor
	case exit.Side != "" && exit.Level > 0:
		return "Go down to", exit.Floor + " (level " + strconv.Itoa(exit.Level) + ")"
	}
	return s.Text("Go down the {stairs} to"), exit.Floor
}
