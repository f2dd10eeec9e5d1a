package session

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// farewell waits for the link to end.
func (p *player) farewell() *wire.Farewell {
	p.t.Helper()
	for {
		_, err := p.Next(p.t.Context())
		if farewell, ended := errors.AsType[*wire.Farewell](err); ended {
			return farewell
		} else if err != nil {
			p.t.Fatal(err)
		}
	}
}

// recorded is all of the player's own recording of a run.
func (p *player) recorded(run wire.RunID) (frames []wire.Frame) {
	p.t.Helper()
	for at, length := wire.Tick(0), wire.Tick(1); at < length; {
		part := p.ask(wire.AskRecording{Run: run, At: at}).(wire.Recording)
		frames, at, length = append(frames, part.Frames...), part.End, part.Length
	}
	return frames
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// delveAsParty takes some new players into one run.
func delveAsParty(t *testing.T, hubs [2]*Hub, names ...string) []*player {
	t.Helper()
	players := gather(t, hubs, names...)
	leader := players[0]
	leader.recruit(players[1:]...)
	leader.await("the party", func() bool { return len(leader.party.Members) == len(names) })
	leader.start(wire.StartRun{Party: true})
	for _, p := range players[1:] {
		p.start(wire.StartRun{Join: true})
	}
	leader.await("the others", func() bool { return leader.view.Players == len(names) })
	return players
}

func TestARenameIsAskedFirstAndShedsNothing(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "ada", "pest", "cyd")
		ada, pest, cyd := players[0], players[1], players[2]
		root := joinAsAdmin(t, hubs[0])
		cyd.recruit(pest)
		ada.ask(wire.Ignore{Name: "pest"})

		for name, why := range map[string]string{"ADA": "taken", "x": "3 to 20", "admin2": "reserved", "a\x1bb": "only the letters", "pest": "already"} {
			pest.refused(wire.Rename{To: name}, why)
			pest.refused(wire.Rename{To: name, Confirmed: true}, why)
		}
		pest.refused(wire.Rename{Character: "ada", To: "mine", Confirmed: true}, "no character of that name")
		want(t, "the question", pest.ask(wire.Rename{To: "saint"}).(wire.Question).Text, "Rename pest to saint?")
		want(t, "the name before the answer", pest.ask(wire.WhoAmI{}).(wire.Credentials).Name, "pest")

		pest.ask(wire.Rename{To: "saint", Confirmed: true})
		pest.await("the new name", func() bool { return pest.view.Self.Name == "saint" })
		cyd.sees("cyd1 saint1")
		pest.ask(wire.Say{Channel: wire.Everyone, Text: "buzz"})
		cyd.hears("{everyone saint  buzz")
		cyd.ask(wire.Say{Channel: wire.Everyone, Text: "hello"})
		ada.hears("hello")
		want(t, "whether ada heard him", ada.hasHeard("buzz"), false)
		want(t, "her list", ada.ask(wire.Ignore{}).(wire.IgnoreList).Names, []string{"saint"})

		refused(t, open(t, hubs[0], "an impostor's"), wire.Create{Name: "PEST"}, "given up too lately")
		pest.refused(wire.Rename{To: "angel", Confirmed: true}, "once a day")
		root.refused(command("inspect pest"), "now called saint")
		root.ask(command("mute pest"))
		pest.refused(wire.Say{Channel: wire.Nearby, Text: "buzz"}, "muted")
		pest.refused(wire.Rename{To: "angel"}, "muted")
	})
}

func TestStaffRenameSomeoneInTheMiddleOfADelve(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := delveAsParty(t, hubs, "ada", "rudeword")
		ada, bob, root := players[0], players[1], joinAsAdmin(t, hubs[0])
		want(t, "how to undo it", root.ask(command("rename rudeword bob")).(wire.Report).Undo, []string{"rename", "bob", "rudeword"})
		bob.hears("You are now called bob.")
		bob.await("the new name", func() bool { return bob.view.Self.Name == "bob" })
		bob.refused(wire.Rename{To: "rudeword"}, "given up too lately")
		ada.descend()
		bob.fall()
		report := ada.die()
		want(t, "the names", []string{report.Names[1], report.Delvers[1].Name}, []string{"bob", "bob"})

		time.Sleep(5 * time.Minute)
		want(t, "the edits are made", hubs[0].cfg.People.AwaitRecordings(t.Context(), time.Minute), true)
		for _, p := range players {
			seen := asJSON(t, p.recorded(report.ID))
			want(t, "the names in a recording", [2]bool{strings.Contains(seen, "rudeword"), strings.Contains(seen, `"bob"`)}, [2]bool{false, true})
		}
	})
}

func TestErasingADelverLeavesTheOthersAllTheyHad(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := delveAsParty(t, hubs, "wanda", "bob", "cyril")
		wanda, bob, away, root := players[0], players[1], players[2], joinAsAdmin(t, hubs[1])
		run := bob.view.Run.ID
		wanda.descend()
		bob.await("the next floor", func() bool { return bob.view.Zone.Depth == 2 && bob.view.Players == 3 })
		bob.recorder.Wait(t.Context())
		before := bob.ask(wire.AskRecording{Run: run}).(wire.Recording).Frames
		away.ask(wire.Leave{})
		root.ask(command("mute wanda wanda was rude"))

		want(t, "the question", root.ask(wire.Command{Args: []string{"erase", "WANDA"}, Ask: true}).(wire.Confirmation).Question,
			"Erase the account of wanda, with all that it has, for good?")
		root.ask(command("erase wanda"))
		root.ask(command("erase cyril"))
		want(t, "her farewell", *wanda.farewell(), wire.Farewell{Reason: "An admin has erased your account."})
		bob.await("to be alone", func() bool { return bob.view.Players == 1 && len(bob.party.Members) == 0 && len(bob.view.Party) == 0 })

		after := bob.ask(wire.AskRecording{Run: run}).(wire.Recording).Frames
		if was := asJSON(t, before); !strings.Contains(was, "wanda") ||
			asJSON(t, after) != strings.NewReplacer("wanda", store.Nameless, "cyril", store.Nameless).Replace(was) {
			t.Error("his recording has not just lost their names")
		}
		want(t, "the names in his run", bob.die().Names, []string{store.Nameless, "bob", store.Nameless})
		want(t, "the board", bob.board(wire.AskBoard{Kind: wire.AllTimeBoard, Party: true}), "someone+bob+someone")

		time.Sleep(5 * time.Minute)
		hubs[0].cfg.People.AwaitRecordings(t.Context(), time.Minute)
		shown := asJSON(t, []wire.Reply{root.ask(command("audit")), root.ask(command("mutes"))}) + asJSON(t, bob.recorded(run))
		want(t, "her name, and the erasing, in what is shown",
			[2]bool{strings.Contains(shown, "wanda"), strings.Contains(shown, "erase (account 1)")}, [2]bool{false, true})
	})
}

func TestDeletingACharacterCostsItsZoneNothing(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "ada", "bob")
		ada, bob, root := players[0], players[1], joinAsAdmin(t, hubs[1])
		alt := ada.alias(hubs[1], "alt")
		bob.recruit(alt)
		bob.refused(wire.DeleteCharacter{Name: "alt", Confirmed: true}, "no character of that name")
		want(t, "the question", ada.ask(wire.DeleteCharacter{Name: "ALT"}).(wire.Question).Text, "Delete alt, of level 1?")
		bob.await("all three", func() bool { return bob.view.Players == 3 })
		floor := bob.view.Incarnation

		want[wire.Reply](t, "the answer", ada.ask(wire.DeleteCharacter{Name: "alt", Confirmed: true}), wire.Done{})
		want(t, "the other terminal's farewell", alt.farewell().Reason, "alt has been deleted.")
		last := ada.ask(wire.DeleteCharacter{Name: "ada", Confirmed: true}).(*wire.Farewell)
		want(t, "whether she has a way back", last.Code != "", true)

		root.ask(command("give bob gold 7"))
		bob.await("his gold, alone", func() bool {
			return bob.view.Self.Sheet.Gold == 7 && bob.view.Players == 1 && len(bob.party.Members) == 0
		})
		want(t, "the floor", bob.view.Incarnation, floor)
		bob.ask(wire.Leave{})
		want(t, "his gold, as saved", bob.comeBack(hubs[0]).view.Self.Sheet.Gold, 7)

		// Her key still opens her empty account, and can take that to another.
		code := bob.comeBack(hubs[1]).ask(wire.AskCode{}).(wire.Code).Text
		ada = &player{Session: open(t, hubs[0], "ada's"), t: t}
		want(t, "whether a merge is offered", ada.ask(wire.Redeem{Code: code}).(wire.Greeting).Merge != nil, true)
		joinPlayer(t, hubs[0], "ada", wire.Create{Name: "ada"})
	})
}

func TestDeletingAnAccountShedsNoMuteIgnoreOrTry(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada, root := gather(t, hubs, "ada")[0], joinAsAdmin(t, hubs[0])
		pest := delver(t, hubs[1], "pest", wire.StartRun{Daily: true})
		elsewhere := &player{Session: open(t, hubs[0], "pest's", wire.Hello{}), t: t}
		code := pest.ask(wire.AskCode{}).(wire.Code).Text
		ada.ask(wire.Ignore{Name: "pest"})
		refused(t, open(t, hubs[0], ""), wire.DeleteAccount{Confirmed: true}, "no character")
		want(t, "the question", pest.ask(wire.DeleteAccount{}).(wire.Question).Text, "Delete your account?")

		farewell := &wire.Farewell{Reason: "Your account has been deleted."}
		want[wire.Reply](t, "the answer", pest.ask(wire.DeleteAccount{Confirmed: true}), farewell)
		want(t, "the other terminal's farewell", elsewhere.farewell(), farewell)
		refused(t, open(t, hubs[0], ""), wire.Redeem{Code: code}, "opens nothing")
		want(t, "the day's board", ada.board(wire.AskBoard{}), "")
		muted := root.ask(command("mute pest")).(wire.Report)

		back := &player{Session: open(t, hubs[0], "pest's", wire.StartRun{Character: "fresh", Daily: true}), t: t, name: "fresh"}
		back.await("a view", func() bool { return back.view != nil })
		want(t, "whether a second try counts", back.die().Counts, false)
		back.refused(wire.Say{Channel: wire.Everyone, Text: "buzz"}, "muted")
		root.ask(wire.Command{Args: muted.Undo})
		back.ask(wire.Say{Channel: wire.Whisper, To: "ada", Text: "buzz"})
		root.ask(command("announce hello"))
		ada.hears("hello")
		want(t, "whether ada heard him", ada.hasHeard("buzz"), false)
	})
}

func TestAnExportGoesOnlyToItsOwner(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		nameIn := func(text string) string {
			var export struct{ Characters []game.Character }
			if err := json.Unmarshal([]byte(text), &export); err != nil || len(export.Characters) != 1 {
				t.Fatalf("%v in %s", err, text)
			}
			return export.Characters[0].Name
		}
		ada, nobody := gather(t, hubs, "ada")[0], stranger(t, hubs[1])
		guest := &player{Session: open(t, hubs[0], "", wire.Create{Name: "gus"}), t: t}
		code := guest.ask(wire.AskCode{}).(wire.Code).Text

		want(t, "her own", nameIn(ada.ask(wire.AskExport{}).(wire.Export).JSON), "ada")
		want(t, "an admin's of her", nameIn(joinAsAdmin(t, hubs[1]).ask(command("export ada")).(wire.Report).Document), "ada")
		want(t, "a guest's, by code", nameIn(nobody.ask(wire.AskExport{Code: code}).(wire.Export).JSON), "gus")
		root := joinAsAdmin(t, hubs[0])
		root.ask(command("private on --keep-players"))
		want(t, "a guest's, on a private server", nameIn(stranger(t, hubs[1]).ask(wire.AskExport{Code: code}).(wire.Export).JSON), "gus")
		root.ask(command("private off"))
		nobody.refused(wire.AskExport{}, "no key")
		nobody.refused(wire.AskExport{Code: "0000-0000-0000-0000"}, "opens nothing")
		nobody.refused(command("export ada"), "Only admins")

		open(t, hubs[0], "gus's new key", wire.Redeem{Code: code})
		nobody.refused(wire.AskExport{Code: code}, "has been used")
		for range exportBurst - 1 {
			ada.ask(wire.AskExport{})
		}
		ada.refused(wire.AskExport{}, "too fast")
	})
}

func TestARecoveryCodeIsSecretEndsAndGivesNoRole(t *testing.T) {
	t.Parallel()
	pack := packOf(t, campaignOnly)
	synctest.Test(t, func(t *testing.T) {
		hubs, _, log, staff := newHubsOf(t, pack)
		if err := os.WriteFile(staff, []byte(adminKey+"\nmoderator "+moderatorKey), 0o600); err != nil {
			t.Fatal(err)
		}
		for key, name := range map[string]string{"lost": "ada", adminKey: "chief"} {
			if _, err := hubs[0].cfg.Accounts.Create(t.Context(), 0, key, name); err != nil {
				t.Fatal(err)
			}
		}
		root, moderator := joinAsAdmin(t, hubs[0]), open(t, hubs[0], moderatorKey)
		for _, line := range []string{"recover ada", "erase ada", "export ada", "rename chief clown"} {
			refused(t, moderator, command(line), "Only an admin")
		}
		root.refused(command("recover chief"), "admins file")
		root.refused(command("erase chief"), "admins file")

		issue := func() string { return root.ask(command("recover ada")).(wire.Report).Figures[0].Text }
		late := issue()
		time.Sleep(49 * time.Hour)
		refused(t, open(t, hubs[1], "new"), wire.Redeem{Code: late}, "opens nothing")
		replaced, code := issue(), issue()
		refused(t, open(t, hubs[1], "new"), wire.Redeem{Code: replaced}, "opens nothing")
		ada := &player{Session: open(t, hubs[1], "new", wire.Redeem{Code: code}, wire.Play{Name: "ada"}), t: t, name: "ada"}
		ada.hears("made a recovery code")
		refused(t, open(t, hubs[1], "another"), wire.Redeem{Code: code}, "has been used")

		written := log.String() + asJSON(t, root.ask(command("audit")))
		want(t, "the command and its code, in the logs", [2]bool{strings.Contains(written, "recover ada"), strings.Contains(written, code)}, [2]bool{true, false})
	})
}

func TestRenamingAndErasingInATradeLoseNothingOfTheOthers(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		root := joinAsAdmin(t, hubs[1])
		bob.goToMailbox()
		bob.ask(wire.SendParcel{To: "ada", Gold: 30})
		ada.goToMailbox()
		ada.offerAll(bob)
		root.ask(command("rename ada eve"))
		bob.await("her new name", func() bool { return bob.view.Trade != nil && bob.view.Trade.With == "eve" })
		bob.Send(wire.Intent{Kind: wire.OfferItem, Item: bob.view.Self.Sheet.Bag[0].ID})
		bob.await("his offer", func() bool { return !bob.view.Trade.Theirs.Confirmed })

		root.ask(command("erase eve"))
		bob.await("the trade to end", func() bool { return bob.view.Trade == nil })
		bob.hears("has come back")
		bob.ask(wire.Collect{})
		bob.has(100, 1)
	})
}
