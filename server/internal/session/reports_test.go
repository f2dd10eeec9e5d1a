package session

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

const moderatorKey = "SHA256:mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"

func whisperTo(name, text string) wire.Say {
	return wire.Say{Channel: wire.Whisper, To: name, Text: text}
}

func TestAReportHasWhatItsReporterReceivedAndLeadsToAMute(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players, root := gather(t, hubs, "Ada", "Bob", "Cyd", "Dee"), joinAsAdmin(t, hubs[1])
	ada, bob, cyd, dee := players[0], players[1], players[2], players[3]
	root.ask(wire.ListCommands{})
	ada.ask(wire.Ignore{Name: "Dee"})
	dee.ask(whisperTo("Ada", "ignored"))
	cyd.ask(whisperTo("Ada", "a secret"))
	bob.ask(whisperTo("Cyd", "not for Ada"))
	bob.ask(whisperTo("Ada", "rude words"))
	ada.ask(whisperTo("Bob", "stop it"))
	cyd.ask(wire.Say{Channel: wire.Everyone, Text: "calm down"})
	ada.hears("calm down")
	ada.ask(wire.Ignore{Name: "Bob"})

	ada = joinPlayer(t, hubs[0], "Ada", wire.Play{Name: "Ada"}) // the lines outlast a link
	ada.refused(wire.FileReport{Name: "Bob", Reason: " \x07"}, "Give a reason")
	ada.refused(wire.FileReport{Name: "Bob", Reason: strings.Repeat("x", wire.MaxChat+1)}, "at most")
	ada.refused(wire.FileReport{Name: "Ada", Reason: "me"}, "That is you")
	ada.refused(wire.FileReport{Name: "Zed", Reason: "who"}, "Nobody is called")
	if filed := ada.ask(wire.FileReport{Name: "bob", Reason: "abuse"}); filed != (wire.ReportFiled{ID: 1, Name: "Bob", Lines: 3}) {
		t.Errorf("got %+v", filed)
	}
	ada.refused(wire.FileReport{Name: "Bob", Reason: "again"}, "just reported")
	cyd.ask(wire.FileReport{Name: "Bob", Reason: "rude"})
	cyd.ask(wire.FileReport{Name: "Dee", Reason: "quiet"})
	root.hears("Ada has reported Bob")
	wantRows(t, root.rows("reports 1", "lines", "from", "accused", "text"), "Bob yes rude words", "Ada no stop it", "Cyd no calm down")

	root.ask(command("mute Bob --for 1h --close-reports"))
	wantRows(t, root.rows("reports", "reports", "about", "by"), "Dee Cyd")
	joinPlayer(t, hubs[1], "Ada", wire.Play{Name: "Ada"}).hears(`"abuse". A moderator has acted on it.`)
	root.ask(command("reports close 3 Silence is allowed."))
	root.refused(command("reports close 3"), "closed already")
	joinPlayer(t, hubs[1], "Cyd", wire.Play{Name: "Cyd"}).hears("A moderator answers: Silence is allowed.")
	wantRows(t, root.rows("audit reports", "audit", "command"), "reports close 3", "reports close 3 Silence is allowed.", "reports", "mute Bob --for 1h --close-reports", "reports 1")
}

func TestAMutedPlayerReportsOnlyThoseWhomTheyHaveHeard(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players, root := gather(t, hubs, "Ada", "Bob", "Cyd"), joinAsAdmin(t, hubs[0])
	bob, cyd := players[1], players[2]
	root.ask(command("mute Bob"))
	cyd.ask(whisperTo("Bob", "a taunt"))
	bob.hears("a taunt")
	bob.refused(wire.FileReport{Name: "Ada", Reason: "revenge"}, "muted")
	bob.ask(wire.FileReport{Name: "Cyd", Reason: "taunts"})
	wantRows(t, root.rows("reports", "reports", "about", "by"), "Cyd Bob")
}

func TestOtherPeoplesTalkPushesNothingOfTheAccusedsOutOfAReport(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "Ada", "Bob", "Cyd", "Dee")
	ada := players[0]
	players[1].ask(whisperTo("Ada", "rude words"))
	for i := range 18 {
		players[2+i%2].ask(wire.Say{Channel: wire.Everyone, Text: fmt.Sprint("noise ", i)})
	}
	ada.hears("noise 17")
	ada.ask(wire.FileReport{Name: "Bob", Reason: "abuse"})
	lines := joinAsAdmin(t, hubs[0]).rows("reports 1", "lines", "text")
	wantRows(t, []string{lines[0], lines[1], lines[len(lines)-1]}, "rude words", "noise 3", "noise 17")
}

func TestAReportAboutTheStaffIsForAdmins(t *testing.T) {
	hubs, _, _, staff := newStaffedHubs(t)
	if err := os.WriteFile(staff, []byte(adminKey+"\nmoderator "+moderatorKey), 0o600); err != nil {
		t.Fatal(err)
	}
	mod := &player{Session: open(t, hubs[1], moderatorKey, wire.Create{Name: "Moe"}), t: t, name: "Moe"}
	players := gather(t, hubs, "Ada", "Bob")
	players[0].ask(wire.FileReport{Name: "Moe", Reason: "unfair"})
	players[0].ask(wire.FileReport{Name: "Bob", Reason: "spam"})
	mod.hears("Ada has reported Bob")
	if mod.hasHeard("reported Moe") {
		t.Error("the moderator heard who had reported him")
	}
	wantRows(t, mod.rows("reports --all", "reports", "about"), "Bob")
	mod.refused(command("reports 1"), "no report 1")
	mod.refused(command("reports close 1"), "no report 1")
	players[1].refused(command("reports"), "Only admins")

	root := &player{Session: open(t, hubs[0], adminKey, wire.Create{Name: "Roo"}), t: t, name: "Roo"}
	root.hears("2 reports wait")
}

func TestANewcomerIsToldTheMessageOfTheDayAndOfTheRules(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	root := joinAsAdmin(t, hubs[0])
	root.ask(command("motd Welcome down."))
	root.ask(root.undoOf("motd A mistake."))
	root.refused(command("motd "+strings.Repeat("x", wire.MaxChat+1)), "a line holds")
	for _, line := range []string{"rules add Be kind.", "rules add Wrong.", "rules add No bots.", "rules remove 2", "rules set 2 No  spam."} {
		root.ask(command(line))
	}
	root.refused(command("rules remove 3"), "no rule 3")

	stranger := &player{Session: open(t, hubs[1], ""), t: t}
	if g := stranger.ask(wire.Hello{}).(wire.Greeting); g.Motd != "Welcome down." || !g.HasRules {
		t.Errorf("got %+v", g)
	}
	wantRows(t, stranger.ask(wire.AskRules{}).(wire.ServerRules).Rules, "Be kind.", "No spam.")
	ada := joinPlayer(t, hubs[1], "Ada", wire.Create{Name: "Ada"})
	ada.hears("/rules")
	ada.hears("Welcome down.")
}

func (p *player) undoOf(line string) wire.Command {
	p.t.Helper()
	return wire.Command{Args: p.ask(command(line)).(wire.Report).Undo}
}

func TestAnAnnouncementIsListedUntilItIsCancelled(t *testing.T) {
	h, _ := newTestHub(t)
	root := joinAsAdmin(t, h)
	for line, why := range map[string]string{
		"announce Hi --at 2001-01-01T10:00": "has passed", "announce Hi --in 400d": "more than a year", "announce --at 6:00 pm Hi": "24-hour",
		"announce --at 18:00 CET Hi": "--zone", "announce Hi --every 1d": "Say when", "announce Hi --in 1h --every 1m": "at most",
	} {
		root.refused(command(line), why)
	}
	root.ask(command("announce Raid night --in 3h --every 7d"))
	cancel := root.undoOf("announce Soon --in 1h")
	wantRows(t, root.rows("announcements", "announcements", "text", "every"), "Soon -", "Raid night 7 days")
	root.ask(cancel)
	root.refused(cancel, "No announcement 2")
	wantRows(t, root.rows("announcements", "announcements", "text"), "Raid night")
}

func TestANewNameShedsNoReport(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players, root := gather(t, hubs, "Ada", "Bob"), joinAsAdmin(t, hubs[0])
	ada, bob := players[0], players[1]
	bob.ask(whisperTo("Ada", "rude words"))
	ada.hears("rude words")
	root.ask(command("rename Bob Rob"))
	if filed := ada.ask(wire.FileReport{Name: "Bob", Reason: "abuse"}); filed != (wire.ReportFiled{ID: 1, Name: "Bob", Lines: 1}) {
		t.Errorf("got %+v", filed)
	}
	wantRows(t, root.rows("reports", "reports", "about"), "Rob")
	wantRows(t, root.rows("reports 1", "lines", "from", "accused"), "Bob yes")
}
