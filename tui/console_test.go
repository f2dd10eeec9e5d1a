package tui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/console"
	"example.com/undercroft/tui/internal/sample"
)

const (
	keyDown   = "\x1b[B"
	keyRight  = "\x1b[C"
	noRoleYet = "The key SHA256:abc has no role.\nTo choose another: ssh -i FILE -o IdentitiesOnly=yes HOST"
)

// adminServer is the admin side of a fake server.
type adminServer struct {
	sync.Mutex
	role     wire.Role
	players  []string
	shutdown bool
	done     []string // the commands that changed something
	feeds    []wire.Observe
}

func newAdminServer(role wire.Role, players int) *adminServer {
	o := &adminServer{role: role}
	for i := range players {
		o.players = append(o.players, fmt.Sprintf("P%04d", i))
	}
	return o
}

func (o *adminServer) serve(link *fakeLink, _ *Terminal) { link.answer = o.answer }

func (o *adminServer) change(change func()) {
	o.Lock()
	defer o.Unlock()
	change()
}

func (o *adminServer) did(c *testClient, want ...string) {
	c.Helper()
	o.Lock()
	defer o.Unlock()
	if !slices.Equal(o.done, want) {
		c.Fatalf("the server ran %q, want %q:\n%s", o.done, want, c.screen())
	}
	o.done = nil
}

func adminManual() (commands []wire.Usage) {
	for word := range strings.FieldsSeq(`status+ players+ inspect+ watch+ teleport give kick*+ mute*+ unmute+ ban*+ unban+ bans+ mutes+
		zones+ map+ events entity spawn restart* replay coverage announce+ maintenance* shutdown* reload* audit`) {
		name := strings.TrimRight(word, "*+")
		u := wire.Usage{Name: name, Args: "WORDS", About: "What " + name + " does.", Role: wire.Admin, Destructive: strings.Contains(word, "*")}
		if strings.HasSuffix(word, "+") {
			u.Role = wire.Moderator
		}
		commands = append(commands, u)
	}
	return commands
}

// tableOf makes a report from rows whose cells are parted by bars.
func tableOf(name, columns string, rows ...string) wire.Report {
	t := wire.Table{Name: name, Columns: strings.Fields(columns)}
	for _, row := range rows {
		var cells []wire.Cell
		for text := range strings.SplitSeq(row, "|") {
			cell := wire.Cell{Text: text}
			if n, err := strconv.Atoi(text); err == nil {
				cell.Unit, cell.Number = wire.Count, float64(n)
			}
			cells = append(cells, cell)
		}
		t.Rows = append(t.Rows, cells)
	}
	return wire.Report{Tables: []wire.Table{t}}
}

func figuresOf(pairs ...string) (figures []wire.Figure) {
	for pair := range slices.Chunk(pairs, 2) {
		figures = append(figures, wire.Figure{Name: pair[0], Cell: wire.Cell{Text: pair[1]}})
	}
	return figures
}

func adminTrends() wire.Trends {
	trends := wire.Trends{Every: time.Second}
	units := []wire.Unit{wire.Count, wire.Count, wire.Seconds, wire.Seconds, wire.BytesPerSecond, wire.Bytes, wire.Seconds}
	scales := []float64{50, 1, 1e-4, 1e-3, 1e4, 1e7, 0}
	for i, name := range strings.Fields("players zones step key_to_frame traffic memory save_lag") {
		s := wire.Series{Figure: wire.Figure{Name: name, Cell: wire.Cell{Unit: units[i]}}}
		for n := range 48 {
			s.Samples = append(s.Samples, float64(n*(i+1)%21)*scales[i])
		}
		s.Text = console.FormatAmount(s.Unit, s.Samples[47])
		trends.Series = append(trends.Series, s)
	}
	return trends
}

func (o *adminServer) answer(ctx context.Context, request wire.Request) (wire.Reply, error) {
	o.Lock()
	defer o.Unlock()
	switch request.(type) {
	case wire.WhoAmI:
		return wire.Credentials{Name: "Ada", Key: "SHA256:abc", Role: o.role}, nil
	case wire.Hello, wire.Leave:
		return usualAnswer(ctx, request)
	}
	if o.role == wire.NoRole {
		return nil, &wire.Refusal{Reason: noRoleYet}
	}
	switch request := request.(type) {
	case wire.ListCommands:
		return wire.Manual{Role: o.role, Commands: adminManual()}, nil
	case wire.AskTrends:
		return adminTrends(), nil
	case wire.Observe:
		o.feeds = append(o.feeds, request)
	case wire.Command:
		return o.command(request)
	}
	return wire.Done{}, nil
}

func (o *adminServer) command(command wire.Command) (wire.Reply, error) {
	name, line := command.Args[0], strings.Join(command.Args, " ")
	switch name {
	case "status":
		r := wire.Report{Figures: figuresOf("players", strconv.Itoa(len(o.players)), "characters", "1204", "connections", "1003", "goroutines", "9100", "uptime", "3h12m")}
		if o.shutdown {
			r.Figures = append(r.Figures, wire.Figure{Name: "shutdown_in", Cell: wire.Cell{Unit: wire.Seconds, Text: "5m"}})
		}
		return r, nil
	case "players":
		var rows []string
		for i, player := range o.players {
			rows = append(rows, fmt.Sprintf("%s|%d|2|2.1|12m|%d|203.0.113.9|", player, 1+i%12, 100+i))
		}
		return tableOf(name, "name level depth zone online account address flags", rows...), nil
	case "inspect":
		r := tableOf("keys", "key used", "SHA256:theirs|today")
		r.Figures = figuresOf("name", command.Args[1], "gold", "57", "address", "198.51.100.7")
		return r, nil
	case "bans", "mutes":
		return tableOf(name, "id kind target reason by since until", "7|account|Cyd|spam \x1b[31m\x1b]52;c;eA==\a\u202ehere|Ada|today|never"), nil
	case "zones":
		return tableOf(name, "zone players entities step unsaved node", "1.0|2|31|0.1 ms|0|local"), nil
	case "entity":
		return tableOf("components", "entity component value", command.Args[2]+`|Health|{"Now":5}`), nil
	case "coverage":
		r := tableOf("effects", "kind runs targets", "damage|900|950", "heal|120|120", "fear|0|0")
		r.Figures = figuresOf("ran", "2", "never", "1")
		return r, nil
	case "audit":
		return tableOf(name, "time by role command outcome key", "12:00:01|Ada|admin|ban Cyd for a reason that is far too long for any column of this table|done|SHA256:abc"), nil
	}
	switch {
	case name == "reload":
		return nil, &wire.Refusal{Reason: "The pack has problems:\n" + strings.Repeat("creatures.yaml:3: no such ability\n", 60) + "the last problem"}
	case strings.Contains(line, "--for soon"):
		return nil, &wire.Refusal{Reason: "soon is not a length of time."}
	case command.Ask && slices.ContainsFunc(adminManual(), func(u wire.Usage) bool { return u.Name == name && u.Destructive }):
		return wire.Confirmation{Question: "Really " + name + "?"}, nil
	}
	o.done = append(o.done, line)
	o.shutdown = name == "shutdown" && command.Args[1] != "cancel"
	if name == "ban" {
		return wire.Report{Text: "Banned.", Undo: []string{"unban", "#8"}}, nil
	}
	return wire.Report{Text: "Done."}, nil
}

// atConsole runs a test on a client that came for the console alone.
func atConsole(t *testing.T, size Size, o *adminServer, test func(*testClient), options ...func(*fakeLink, *Terminal)) {
	t.Helper()
	connect(t, size, test, append(options, o.serve, func(_ *fakeLink, term *Terminal) { term.Console = true })...)
}

// each presses keys in turn, and lets the server answer between them.
func (c *testClient) each(keys ...string) {
	c.Helper()
	for _, key := range keys {
		c.press(key)
	}
}

func (c *testClient) survey(events ...wire.Event) {
	view := sample.Fight()
	view.Self = wire.Self{Sheet: new(wire.Sheet)}
	c.link.updates <- wire.Update{Watched: view, Events: events}
	c.pass(0)
}

func TestCatalogueOfTheConsole(t *testing.T) {
	for _, size := range []Size{classic, large} {
		name := fmt.Sprintf("console-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, sample.Calm(), func(c *testClient) {
				shoot := func(label string, keys ...string) {
					c.each(keys...)
					fmt.Fprintf(&got, "==== %s\n%s", label, c.screen())
				}
				shoot("dashboard", "/admin\r")
				shoot("players", "2", keyDown)
				shoot("ban", "b", "spam")
				shoot("question", "\r")
				shoot("bans", "y", "3")
				c.each("5", "\r")
				c.survey(wire.ZoneEvent{Zone: wire.ZoneID{Depth: 1}, Tick: sample.Now, Topic: wire.Combat, Verb: "hit", Name: "goblin", Other: 2, Detail: "strike", Amount: 7})
				shoot("zone")
				shoot("effects", "6")
				shoot("server", "7")
				shoot("audit and command line", "8", ":")
			}, newAdminServer(wire.Admin, 1000).serve)
			matchGolden(t, name, got.String())
		})
	}
}

func TestTheConsoleKeepsHealthInSightAndEscReturnsToPlay(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.each("/admin\r", "2", "\r", "ad")
		c.sees("26/40", "Players › P0000")
		c.sent()
		c.each(esc, esc)
		c.sees("IN SIGHT")
		asked := len(c.link.requests)
		c.pass(time.Minute)
		if len(c.link.requests) != asked {
			c.Errorf("a closed console still asks: %v", c.link.requests[asked:])
		}

		c.each("/admin\r", "2", "b")
		hurt := sample.Calm()
		hurt.Self.HurtAt = sample.Now
		c.receive(hurt)
		c.sees("Under attack: Esc returns to play")
		c.press(esc)
		c.sees("IN SIGHT")
	}, newAdminServer(wire.Admin, 3).serve)
}

func TestLeavingAConsoleWithNoCharacterEndsTheProgram(t *testing.T) {
	atConsole(t, classic, newAdminServer(wire.Admin, 3), func(c *testClient) {
		c.sees("Dashboard", "Esc Quit")
		c.press(esc)
		if err := <-c.result; err != nil || !strings.Contains(c.output.String(), "The console is closed.") {
			c.Errorf("ended with %v:\n%s", err, c.screen())
		}
	})
}

func TestAPlayerLearnsTheirKeyAndReadsTheWholeRefusal(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("/whoami\r")
		c.sees("SHA256:abc", "player")
		c.each(esc, "/admin\r")
		c.sees(strings.Split(noRoleYet, "\n")...)
		c.lacks("Dashboard")
	}, newAdminServer(wire.NoRole, 0).serve)
}

func TestTheConsoleClosesToARevokedAdmin(t *testing.T) {
	o := newAdminServer(wire.Admin, 3)
	atConsole(t, classic, o, func(c *testClient) {
		c.press("2")
		o.change(func() { o.role = wire.NoRole })
		c.pass(2 * console.PollInterval)
		c.sees("has no role")
		c.lacks("P0000")
		asked := len(c.link.requests)
		c.pass(time.Minute)
		if len(c.link.requests) != asked {
			c.Errorf("a refused console still asks: %v", c.link.requests[asked:])
		}
	})
}

func TestAModeratorIsOfferedOnlyWhatTheyMayDo(t *testing.T) {
	o := newAdminServer(wire.Moderator, 3)
	atConsole(t, classic, o, func(c *testClient) {
		var seen string
		for _, keys := range []string{"2", "t", "g", "5", "r", "6", "s", "?"} {
			c.press(keys)
			seen += c.screen()
		}
		for _, word := range []string{"Teleport", "Give", "Spawn", "Restart", "Effects", "Audit", "Shut down", "Reload", "teleport"} {
			if strings.Contains(seen, word) {
				c.Errorf("a moderator was offered %s", word)
			}
		}
		c.each("2", "b", "\x1b[A", keyRight)
		c.sees("key SHA256:theirs")
		o.did(c)
	})
}

func TestARefreshKeepsTheSelectionOnTheSamePlayer(t *testing.T) {
	o := newAdminServer(wire.Admin, 1000)
	atConsole(t, classic, o, func(c *testClient) {
		c.each("2", "\x1b[6~\x1b[6~\x1b[6~", "\x1b[A", "\x1b[<65;9;9M")
		_, before := c.find("▸ P0051")
		o.change(func() { o.players = o.players[20:] })
		c.pass(console.PollInterval)
		if _, after := c.find("▸ P0051"); after != before {
			c.Errorf("the selection jumped from row %d to %d", before, after)
		}
		c.each("/", "p099")
		c.sees("▸ P0990", "1 of 10")
		c.each(keyDown, "\r", "k")
		o.change(func() { o.players = o.players[:10] })
		c.pass(console.PollInterval)
		c.each("\r", "y")
		o.did(c, "kick P0991")
	})
}

func TestDestructiveActionsWaitForAYes(t *testing.T) {
	for want, keys := range map[string][]string{
		"kick -- P0000 --rude":           {"2", "k", "--rude\r"},
		"mute --for 1h P0000 spam":       {"2", "m", "spam\t1h\r"},
		"ban 203.0.113.0/24":             {"2", "b", "\x1b[A" + keyRight + keyRight + "\r"},
		"ban 198.51.100.0/24":            {"2", "b", "\x1b[A\x1b[D\x1b[D\r"}, // newer than the list
		"ban SHA256:theirs":              {"2", "b", "\x1b[A\x1b[D\r"},
		"ban --for 7d 192.0.2.0/24 bots": {"3", "n", "192.0.2.0/24\tbots\t7d\r"},
		"unban #7":                       {"3", "x"},
		"unmute #7":                      {"4", "x"},
		"restart 1.0":                    {"5", "r"},
		"maintenance on":                 {"7", "m", "\r"},
		"shutdown 5m":                    {"7", "s", "\r"},
		"kick Bob it's late":             {":", "ki\tBob \"it's late\"\r"},
	} {
		o := newAdminServer(wire.Admin, 3)
		atConsole(t, classic, o, func(c *testClient) {
			c.each(keys...)
			c.each("\r", "n")
			o.did(c)
			c.each(keys...)
			c.sees("Are you sure?")
			c.press("y")
			o.did(c, want)
		})
	}
}

func TestARefusedFormKeepsWhatWasTypedAndABanCanBeUndone(t *testing.T) {
	o := newAdminServer(wire.Admin, 3)
	atConsole(t, classic, o, func(c *testClient) {
		c.each("2", "b", "cheating\tsoon\r")
		c.sees("cheating", "soon is not a length of time.")
		c.each("\x152h\r", "y")
		c.sees("Banned.", "u Undo")
		c.press("u")
		o.did(c, "ban --for 2h P0000 cheating", "unban #8")
		c.lacks("u Undo")
	})
}

func TestACountdownShowsOnEveryTabUntilCancelled(t *testing.T) {
	atConsole(t, classic, newAdminServer(wire.Admin, 3), func(c *testClient) {
		c.each("7", "s", "\r", "y", "2")
		c.sees("SHUTDOWN in 5m")
		c.each("7", "c", "y")
		c.lacks("SHUTDOWN")
	})
}

func TestEveryProblemOfABadPackCanBeRead(t *testing.T) {
	atConsole(t, classic, newAdminServer(wire.Admin, 3), func(c *testClient) {
		c.each("7", "r")
		c.sees("The pack has problems:", "Scroll")
		c.press("\x1b[F")
		c.sees("the last problem")
	})
}

func TestAZoneIsWatchedAndEditedByMouse(t *testing.T) {
	o := newAdminServer(wire.Admin, 3)
	atConsole(t, large, o, func(c *testClient) {
		c.click("Zones")
		c.click("1.0")
		c.survey()
		c.click("-movement")
		c.click("+combat")
		c.click("g .")
		c.click("Enter Components")
		c.sees("goblin #7", `{"Now":5}`)
		c.click("Esc Back")
		c.click(". g*")
		c.each("s", "rat\r")
		o.did(c, "spawn --at 13,13 1.0 rat")
		c.press(esc)
		want := "[{ 1.0 [presence combat entities]} { 1.0 [presence combat entities movement]} { 1.0 [presence entities movement]} { 0.0 []}]"
		if got := fmt.Sprint(o.feeds); got != want {
			c.Errorf("asked for the feeds %s, want %s", got, want)
		}
	})
}

func TestWatchingAPlayerSaysWhyItEndedAndStopsWithTheConsole(t *testing.T) {
	o := newAdminServer(wire.Moderator, 0)
	o.players = []string{"Ada"}
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.each("/admin\r", "2", "w")
		c.link.updates <- wire.Update{Watched: sample.Fight()}
		c.receive(nil, wire.WatchEnded{Reason: "Ada has left."})
		c.sees("goblin", "Ada has left.")
		c.receive(sample.Fallen())
		if got := fmt.Sprint(o.feeds); got != "[{Ada 0.0 []} { 0.0 []}]" {
			c.Errorf("asked for the feeds %s", got)
		}
	}, o.serve)
}

func TestTextInTheConsoleStaysText(t *testing.T) {
	atConsole(t, large, newAdminServer(wire.Admin, 3), func(c *testClient) {
		for _, keys := range []string{"3", "\r", ":bans\r"} {
			c.press(keys)
			x, y := c.find("spam here")
			if cell := c.term.CellAt(x+len("spam "), y); cell.Style.Fg != nil {
				c.Errorf("a reason chose its colour after %q", keys)
			}
		}
		if out := c.output.String(); strings.Contains(out, "]52;") || strings.Contains(out, "\u202e") {
			c.Error("an escape reached the terminal")
		}
	})
}

func TestTheConsoleWorksInPlainASCIIAtAnySize(t *testing.T) {
	plain := func(_ *fakeLink, term *Terminal) { term.Env = []string{"LANG=C", "NO_COLOR=1"} }
	for _, size := range []Size{small, {52, 20}, classic, {200, 60}} {
		atConsole(t, size, newAdminServer(wire.Admin, 50), func(c *testClient) {
			c.press("2")
			c.sees("> P00")
			c.each("5", "\r")
			c.survey()
			for _, keys := range []string{"s", esc, "1", "2", "b", "\r", "n", "3", "4", "6", "7", "8", "\r", "?", ":"} {
				c.press(keys)
				c.sees("Esc")
			}
			if out := c.output.String(); out != asciiOnly(out) {
				c.Errorf("at %v, not all was ASCII", size)
			}
		}, plain)
	}
}
