package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/news"
	"example.com/undercroft/server/internal/session"
)

// hookedGame has an added effect on key 2, and no other way to do harm.
const hookedGame = `
game = { title = "Hooked" }
player = { attack = "poke", abilities = ["poke", "smite"], safety = "0s" }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 0 }] }
ability.smite = { name = "Smite", effects = [{ kind = "smite", amount = 30 }] }
creature.king = { name = "king", level = 5, wanders = false, encounter = { phases = [{}], ending = "The end." } }
floor.top = { name = "Top", depth = 1, boss = "king", mapped = true }
`

var smite = game.Effect[struct{}]{Name: "smite", Like: "damage", Land: func(_ struct{}, l *game.Landing) { l.Damage(l.Target, l.Amount) }}

func hookedPack(t *testing.T, xs game.Extensions, oldNew ...string) *game.Pack {
	t.Helper()
	pack, err := xs.PackFromFiles(map[string]string{"game.toml": strings.NewReplacer(oldNew...).Replace(hookedGame)})
	noError(t, err)
	return pack
}

const (
	rootKey = "SHA256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
	modKey  = "SHA256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbA"
)

// doorless is all of a server but its doors, on a virtual clock.
type doorless struct {
	*testing.T
	hub *session.Hub

	mu     sync.Mutex
	events []hook.Event
}

func runDoorless(t *testing.T, cfg Config, test func(*doorless)) {
	t.Helper()
	if cfg.Pack == nil {
		cfg.Pack = hookedPack(t, game.Extensions{smite}, `boss = "king", `, "")
	}
	synctest.Test(t, func(t *testing.T) {
		d := &doorless{T: t}
		cfg.Data, cfg.Seed, cfg.Log = t.TempDir(), new(uint64(1)), slog.New(slog.DiscardHandler)
		cfg.Admins = filepath.Join(cfg.Data, adminsFile)
		noError(t, os.WriteFile(cfg.Admins, []byte(rootKey+" root\nmoderator "+modKey+" mod\n"), 0o600))
		noError(t, cfg.check())
		s := &server{cfg: cfg, counts: meter.New(), events: news.NewFeed([]hook.Subscriber{d.hear}, cfg.Log)}
		t.Cleanup(s.events.Close)
		var err error
		s.back, err = openBacking(t.Context(), cfg, s.counts, s.events.Publisher())
		noError(t, err)
		hall := s.openServices(func(error) {})
		t.Cleanup(func() {
			hall.close()
			noError(t, s.back.world.Close())
			s.back.close()
		})
		d.hub = hall.hub
		test(d)
	})
}

func (d *doorless) hear(_ context.Context, event hook.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.events = append(d.events, event)
}

// heard takes the events so far.
func (d *doorless) heard() []hook.Event {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	events := d.events
	d.events = nil
	return events
}

type client struct {
	*session.Session
	t    *testing.T
	view *wire.View
}

func (d *doorless) open(key string) *client {
	c := &client{Session: d.hub.Open(session.Identity{Key: key}), t: d.T}
	d.Cleanup(c.Close)
	return c
}

func (d *doorless) join(name string) *client {
	c := d.open(name + "'s")
	c.ask(wire.Create{Name: name})
	c.chat()
	return c
}

func (c *client) ask(request wire.Request) wire.Reply {
	c.t.Helper()
	reply, err := c.Request(c.t.Context(), request)
	noError(c.t, err)
	return reply
}

func (c *client) refused(request wire.Request, want string) {
	c.t.Helper()
	_, err := c.Request(c.t.Context(), request)
	if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || !strings.Contains(refusal.Reason, want) {
		c.t.Errorf("%+v: got %v, want a refusal with %q", request, err, want)
	}
}

// chat lets a second pass, and returns the lines of chat that have come.
func (c *client) chat() (lines []wire.Chat) {
	ctx, cancel := context.WithTimeout(c.t.Context(), time.Second)
	defer cancel()
	for {
		update, err := c.Next(ctx)
		if err != nil {
			return lines
		}
		if update.View != nil {
			c.view = update.View
		}
		for _, event := range update.Events {
			if line, ok := event.(wire.Chat); ok {
				lines = append(lines, line)
			}
		}
	}
}

func adminCommand(line string) wire.Command { return wire.Command{Args: strings.Fields(line)} }

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

var echo = hook.ChatCommand{Name: "echo", Args: "TEXT", About: "Say it back", Run: func(ctx context.Context, call hook.ChatCall) (hook.ChatReply, error) {
	switch call.Text {
	case "":
		return hook.ChatReply{}, &wire.Refusal{Reason: "Echo\x1b what?", Misuse: true}
	case "panic":
		panic("a planted bug")
	case "hang":
		<-ctx.Done()
		return hook.ChatReply{}, ctx.Err()
	}
	return hook.ChatReply{Text: strings.Repeat(call.Player.Name+"\x1b[2J\u202e\r\n\n", 20), Aloud: "echoes\a\n" + call.Text}, nil
}}

func TestOnlyWhatIsSaidInPublicIsAnEvent(t *testing.T) {
	runDoorless(t, Config{ChatCommands: []hook.ChatCommand{echo}}, func(d *doorless) {
		ada, bob := d.join("Ada"), d.join("Bob")
		who := func(id wire.CharacterID, name string) hook.Player {
			return hook.Player{ID: id, Name: name, Zone: ada.view.Zone}
		}
		wantSame(d.T, "on joining", d.heard(), []hook.Event{hook.Joined{Player: who(1, "Ada")}, hook.Joined{Player: who(2, "Bob")}})

		ada.ask(wire.PartyOrder{Verb: wire.Invite, Name: "Bob"})
		bob.ask(wire.PartyOrder{Verb: wire.AcceptInvite})
		for _, channel := range []wire.Channel{wire.Nearby, wire.Whisper, wire.ToParty, wire.Everyone} {
			ada.ask(wire.Say{Channel: channel, To: "Bob", Text: "on\x00 " + string(channel)})
		}
		ada.ask(wire.UseCommand{Name: "echo", Text: "a secret"})
		d.open(rootKey).ask(adminCommand("mute Bob"))
		bob.refused(wire.Say{Channel: wire.Everyone, Text: "muted"}, "muted")
		bob.refused(wire.UseCommand{Name: "echo", Text: "muted"}, "muted")
		wantSame(d.T, "on talking", d.heard(), []hook.Event{
			hook.Said{Player: who(1, "Ada"), Channel: wire.Nearby, Text: "on nearby"},
			hook.Said{Player: who(1, "Ada"), Channel: wire.Everyone, Text: "on everyone"},
		})
	})
}

func TestLevelsWinsAndDeathsAreEvents(t *testing.T) {
	backfire := smite
	backfire.Land = func(_ struct{}, l *game.Landing) {
		if l.Caster.Stat("level") > 1 {
			l.Damage(l.Caster, 1000)
		} else {
			l.Damage(l.Target, 1000)
		}
	}
	pack := hookedPack(t, game.Extensions{backfire}, "vital.health", `experience = { to_next = "10", max_level = 2 }`+"\nvital.health")
	runDoorless(t, Config{Pack: pack}, func(d *doorless) {
		ada, root := d.join("Ada"), d.open(rootKey)
		for range 2 {
			root.ask(adminCommand("spawn Ada king"))
			ada.chat()
			ada.Send(wire.Intent{Kind: wire.Cast, Slot: 1})
			ada.chat()
		}
		var kinds []string
		for _, event := range d.heard() {
			kinds = append(kinds, fmt.Sprintf("%T", event))
			if died, ok := event.(hook.Died); ok {
				wantSame(d.T, "the death", died, hook.Died{Player: hook.Player{ID: 1, Name: "Ada", Zone: ada.view.Zone}, Level: 2, Killer: died.Killer})
			}
		}
		slices.Sort(kinds)
		wantSame(d.T, "events", kinds, []string{"hook.Died", "hook.Joined", "hook.Levelled", "hook.Won"})
	})
}

func TestAChatCommandIsInertTextWithinTheRulesOfChat(t *testing.T) {
	runDoorless(t, Config{ChatCommands: []hook.ChatCommand{echo}}, func(d *doorless) {
		outside := d.open("")
		wantSame(d.T, "the list", outside.ask(wire.Hello{}).(wire.Greeting).Commands, []wire.ChatCommand{{Name: "echo", Args: "TEXT", About: "Say it back"}})
		outside.refused(wire.UseCommand{Name: "echo", Text: "x"}, "Enter the dungeon")

		ada, bob, cyd := d.join("Ada"), d.join("Bob"), d.join("Cyd")
		cyd.ask(wire.Ignore{Name: "Ada"})
		bob.chat()
		output := ada.ask(wire.UseCommand{Name: "ECHO", Text: " one\ttwo "})
		wantSame[wire.Reply](d.T, "the output", output, wire.CommandOutput{Lines: slices.Repeat([]string{"Ada[2J"}, 8)})
		wantSame(d.T, "what Bob hears", bob.chat(), []wire.Chat{{Channel: wire.News, From: "Ada", Text: "Ada echoes one two"}})
		wantSame(d.T, "whether Cyd does", slices.ContainsFunc(cyd.chat(), func(c wire.Chat) bool { return c.From == "Ada" }), false)

		ada.refused(wire.UseCommand{Name: "echo"}, "Echo what? Usage: /echo TEXT")
		ada.refused(wire.UseCommand{Name: "other"}, "There is no /other.")
		ada.refused(wire.UseCommand{Name: "echo", Text: strings.Repeat("x", wire.MaxChat+1)}, "characters at most")
		ada.refused(wire.UseCommand{Name: "echo", Text: "panic"}, "/echo failed")
		var hanging sync.WaitGroup
		hanging.Go(func() { ada.refused(wire.UseCommand{Name: "echo", Text: "hang"}, "/echo took too long") })
		synctest.Wait()
		for range 10 {
			bob.ask(wire.UseCommand{Name: "echo", Text: "meanwhile"})
		}
		bob.refused(wire.UseCommand{Name: "echo", Text: "once more"}, "too fast")
		bob.refused(wire.Say{Channel: wire.Nearby, Text: "once more"}, "too fast")
		hanging.Wait()
		synctest.Wait()
		ada.ask(wire.UseCommand{Name: "echo", Text: "afterwards"})
	})
}

func TestAnAddedAdminCommandIsARowOfTheRegistry(t *testing.T) {
	run := func(_ context.Context, call hook.AdminCall) (wire.Report, error) {
		switch call.Words[0] {
		case "panic":
			panic("a planted bug")
		case "ragged":
			return wire.Report{Tables: []wire.Table{{Columns: []string{"a"}, Rows: [][]wire.Cell{{{}, {}}}}}}, nil
		}
		nan := wire.Figure{Name: "n\a", Cell: wire.Cell{Unit: wire.Count, Number: math.NaN()}}
		return wire.Report{Text: fmt.Sprint(call, "\x1b"), Figures: []wire.Figure{nan}, Document: "\x1b"}, nil
	}
	runDoorless(t, Config{AdminCommands: []hook.AdminCommand{
		{Name: "note", Args: "NAME [TEXT] [--for TIME]", About: "keep a note", Role: wire.Moderator, Run: run},
		{Name: "purge", Args: "NAME", About: "drop the notes", Destructive: true, Run: run},
	}}, func(d *doorless) {
		root, mod := d.open(rootKey), d.open(modKey)
		wantSame[wire.Reply](d.T, "the report", mod.ask(adminCommand("note Bob is kind --for 1h")), wire.Report{
			Text: "{mod moderator [Bob is kind] map[for:1h]}?", Figures: []wire.Figure{{Name: "n?", Cell: wire.Cell{Unit: wire.Blank, Text: "-"}}},
		})
		d.open("").refused(adminCommand("note Bob"), "Only admins and moderators")
		mod.refused(adminCommand("purge Bob"), "Only an admin")
		mod.refused(adminCommand("note"), "Missing NAME. Usage: note NAME [TEXT] [--for TIME]")
		root.refused(adminCommand("purge panic"), "purge failed")
		root.refused(adminCommand("purge ragged"), "purge failed")
		wantSame[wire.Reply](d.T, "the question", root.ask(wire.Command{Args: []string{"purge", "Bob"}, Ask: true}), wire.Confirmation{Question: "Run purge Bob?"})

		manual := root.ask(wire.ListCommands{}).(wire.Manual).Commands
		wantSame(d.T, "the console's last", manual[len(manual)-1], wire.Usage{Name: "purge", Args: "NAME", About: "drop the notes", Role: wire.Admin, Destructive: true})
		wantSame(d.T, "its help", root.ask(adminCommand("purge --help")).(wire.Report).Tables[0].Rows[0][2].Text, "drop the notes")
		var audited []string
		for _, row := range root.ask(adminCommand("audit")).(wire.Report).Tables[0].Rows {
			audited = append(audited, row[3].Text)
		}
		wantSame(d.T, "the audit log", audited, []string{"purge ragged", "purge panic", "purge Bob", "note Bob is kind --for 1h"})
	})
}

func TestAReloadKeepsThePacksExtensions(t *testing.T) {
	xs := game.Extensions{smite}
	next := hookedPack(t, xs, "Hooked", "Hooked again")
	runDoorless(t, Config{Pack: hookedPack(t, xs), LoadPack: func() (*game.Pack, error) { return next, nil }}, func(d *doorless) {
		root := d.open(rootKey)
		root.ask(adminCommand("reload"))
		wantSame(d.T, "the title", d.hub.Title(), "Hooked again")

		newer := smite
		newer.Version = "2"
		next = hookedPack(d.T, game.Extensions{newer})
		root.refused(adminCommand("reload"), `read with the extensions [effect "smite" 2], but the server started with [effect "smite"]`)
	})
}

func TestBotsUseAnAddedEffectAndASimulationNamesOneThatPanics(t *testing.T) {
	sim := Simulation{Pack: hookedPack(t, game.Extensions{smite}), Seed: 1, Players: 1, Limit: 5 * time.Minute}
	wantSame(t, "whether they won", simulate(t, sim).Won, true)

	broken := smite
	broken.Land = func(struct{}, *game.Landing) { panic("a planted bug") }
	sim.Pack = hookedPack(t, game.Extensions{broken})
	_, err := Simulate(t.Context(), sim)
	oneLineSaying(t, err, `effect "smite" failed: panic: a planted bug`)
}

func TestACommandThatClashesOrIsBadlyMadeKeepsTheServerFromStarting(t *testing.T) {
	named := func(name, about string) []hook.ChatCommand {
		return []hook.ChatCommand{{Name: name, About: about, Run: echo.Run}}
	}
	status := hook.AdminCommand{Name: "status", About: "x", Run: func(context.Context, hook.AdminCall) (wire.Report, error) { return wire.Report{}, nil }}
	for want, cfg := range map[string]Config{
		`chat command "echo": there are two`:            {ChatCommands: []hook.ChatCommand{echo, echo}},
		`chat command "who": that name is built in`:     {ChatCommands: named("who", "x")},
		`chat command "go": that name is built in`:      {ChatCommands: named("go", "x")},
		`admin command "status": that name is built in`: {AdminCommands: []hook.AdminCommand{status}},
		"a name is up to":                               {ChatCommands: named("/Roll", "x")},
		"has no About":                                  {ChatCommands: named("roll", "")},
		"must each be one line":                         {ChatCommands: named("roll", "two\nlines")},
		"its Run is nil":                                {AdminCommands: []hook.AdminCommand{{Name: "x"}}},
		"subscribers is nil":                            {Subscribers: []hook.Subscriber{nil}},
	} {
		cfg.Data = t.TempDir()
		oneLineSaying(t, Run(t.Context(), cfg), want)
	}
}
