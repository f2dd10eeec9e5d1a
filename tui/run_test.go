package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

func replying(reply wire.Reply, err error) func(context.Context, wire.Request) (wire.Reply, error) {
	return func(context.Context, wire.Request) (wire.Reply, error) { return reply, err }
}

func silent(ctx context.Context, _ wire.Request) (wire.Reply, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

// ends waits for Run to return, and checks that it left the terminal as it
// found it but for one line. Its error must mention failure, or be nil if that
// is empty.
func (c *testClient) ends(reason, failure string) {
	c.Helper()
	err := <-c.result
	output := c.output.String()
	for _, mode := range []string{"1049", "1000", "1006", "2004"} {
		if strings.LastIndex(output, "\x1b[?"+mode+"l") < strings.LastIndex(output, "\x1b[?"+mode+"h") {
			c.Errorf("mode %s is left on", mode)
		}
	}
	if c.term.CursorHidden() {
		c.Error("the cursor is left hidden")
	}
	if got := strings.TrimSpace(c.screen()); got != reason || !strings.HasSuffix(output, "\r\n") {
		c.Errorf("the screen is left with %q, want the line %q", got, reason)
	}
	if (err == nil) != (failure == "") || err != nil && !strings.Contains(err.Error(), failure) {
		c.Errorf("Run returned %v, want %q", err, failure)
	}
}

func TestEveryWayOutRestoresTheTerminalAndSaysWhy(t *testing.T) {
	const (
		closed = "The connection was closed."
		broken = "Something went wrong on our side. Please connect again."
		hungUp = "You left before the server could answer."
	)
	for name, way := range map[string]struct {
		take          func(*testClient)
		reason, fails string
	}{
		"Ctrl-C":          {func(c *testClient) { c.press(ctrlC) }, "Farewell, Ada.", ""},
		"the menu":        {func(c *testClient) { c.press(esc); c.press("\x1b[A\r") }, "Farewell, Ada.", ""},
		"a click":         {func(c *testClient) { c.press(esc); c.click("Leave the game") }, "Farewell, Ada.", ""},
		"a kick":          {func(c *testClient) { c.link.ended <- &wire.Farewell{Reason: "Kicked."} }, "Kicked.", ""},
		"a shutdown":      {func(c *testClient) { c.cancel(&wire.Farewell{Reason: "Closing."}) }, "Closing.", ""},
		"a cancellation":  {func(c *testClient) { c.cancel(errors.New("private")) }, closed, ""},
		"the input's end": {func(c *testClient) { c.keys.Close() }, closed, ""},
		"a mute server":   {func(c *testClient) { c.link.answer = silent; c.press(ctrlC) }, hungUp, ""},
		"Ctrl-C twice":    {func(c *testClient) { c.link.answer = silent; c.press(ctrlC + ctrlC) }, hungUp, ""},
		"a broken link":   {func(c *testClient) { c.link.ended <- errors.New("no bus") }, broken, "no bus"},
		"a wrong reply":   {func(c *testClient) { c.link.answer = replying(wire.Done{}, nil); c.press("/who\r") }, broken, "wire.Who"},
		"a panic on a key": {func(c *testClient) {
			c.link.onSend = func() { panic("boom") }
			c.press("d")
		}, broken, "boom"},
		"a panic in a request": {func(c *testClient) {
			c.link.answer = func(context.Context, wire.Request) (wire.Reply, error) { panic("boom") }
			c.press(ctrlC)
		}, broken, "boom"},
		"a panic in drawing": {func(c *testClient) { c.receive(&wire.View{}) }, broken, "nil pointer"},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, classic, sample.Fight(), func(c *testClient) {
				way.take(c)
				c.ends(way.reason, way.fails)
			})
		})
	}
}

func (c *testClient) created(name string) {
	c.Helper()
	if got := c.link.requests[len(c.link.requests)-1]; got != (wire.Create{Name: name}) {
		c.Fatalf("the last request was %#v, want to create %q", got, name)
	}
}

func TestOneEnterTakesTheSuggestedName(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.sees("[Ada", "No SSH key was seen")
		c.press("\r\r")
		c.created("Ada")
		if len(c.link.requests) != 2 {
			c.Errorf("requests: %v, want a hello and one creation", c.link.requests)
		}
	})
}

func TestEnterBeforeTheGreetingIsNotLost(t *testing.T) {
	var greet chan struct{}
	connect(t, classic, func(c *testClient) {
		c.press("\r")
		close(greet)
		synctest.Wait()
		c.created("Ada")
	}, func(link *fakeLink, _ *Terminal) {
		greet = make(chan struct{})
		link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			<-greet
			return usualAnswer(ctx, request)
		}
	})
}

func TestARefusedNameGetsTheReasonAndASuggestion(t *testing.T) {
	connect(t, small, func(c *testClient) {
		c.press("\x15admin\r")
		c.sees("That name is reserved.", "[Mira", "Ctrl-C leaves")
		c.pass(kit.DoublePress)
		c.press("\r")
		c.created("Mira")
	})
}

func TestKeysBecomeIntents(t *testing.T) {
	move := func(dir wire.Dir) wire.Intent { return wire.Intent{Kind: wire.Move, Dir: dir} }
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		for want, keys := range map[wire.Intent][]string{
			move(wire.North):           {"w", "W", "k", "z", "\x1b[A", "\x1bOA"},
			move(wire.South):           {"s", "j", "\x1b[B"},
			move(wire.West):            {"a", "h", "q", "\x1b[D"},
			move(wire.East):            {"d", "l", "\x1b[C"},
			{Kind: wire.Cast}:          {"1"},
			{Kind: wire.Cast, Slot: 5}: {"6"},
			{Kind: wire.NextTarget}:    {"\t"},
			{Kind: wire.Explore}:       {"o", "/explore\r"},
			{Kind: wire.Ascend}:        {"<"},
			{Kind: wire.Descend}:       {">"},
		} {
			for _, key := range keys {
				c.receive(&wire.View{Chart: sample.Chart(), Self: sample.Calm().Self, Answered: 1000})
				c.press(key)
				c.sent(want)
			}
		}
	})
}

func TestIntentsAreNumberedFromOne(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("ds")
		if got := []uint32{c.link.intents[0].Seq, c.link.intents[1].Seq}; !slices.Equal(got, []uint32{1, 2}) {
			c.Errorf("numbered %v", got)
		}
	})
}

func TestAnyKeyHaltsAWalk(t *testing.T) {
	halt := wire.Intent{Kind: wire.Halt}
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("0")
		c.sent()
		c.press("o0") // before any view says that the walk has begun
		c.sent(wire.Intent{Kind: wire.Explore}, halt)

		walking := sample.Calm()
		walking.Self.Walking = true
		c.receive(walking)
		c.press("d?")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East}, halt)
	})
}

func TestPastedTextDoesNothingOnTheMap(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		before := c.screen()
		c.press("\x1b[200~wasd 123 /quit\r?\x1b[201~")
		c.sent()
		if c.screen() != before {
			c.Errorf("the screen changed:\n%s", c.screen())
		}
	})
}

func TestClicksWalkCastTargetAndOpen(t *testing.T) {
	for _, size := range []Size{{60, 24}, classic, large} {
		inWorld(t, size, sample.Fight(), func(c *testClient) {
			if size.Width < classic.Width {
				c.click("r..#")
				c.sent(wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 18, Y: 11}})
			} else {
				c.click("b. ") // a tile's second column
				c.sent(wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 15, Y: 12}})
			}
			c.click("Upper")
			c.click("rat")
			c.sent(wire.Intent{Kind: wire.Cast, Slot: 2}, wire.Intent{Kind: wire.Target, Target: 5})
			c.press(esc)
			c.click("Who is online")
			c.sees("─ 2 online")
			c.click("Back to the game")
			c.lacks("─ 2 online")
		})
	}
}

func TestAnUnknownCommandSaysWhereToLook(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("/dance now\r")
		c.sees("There is no /dance. /help lists")
	})
}

func TestCtrlLRepaints(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		before := c.screen()
		_, _ = c.term.WriteString("\x1b[2Jnoise")
		c.press("\x0c")
		if c.screen() != before {
			c.Errorf("the screen was not mended:\n%s", c.screen())
		}
	})
}

func TestAbsurdSizesAreClampedHoweverTheyArrive(t *testing.T) {
	inWorld(t, Size{1 << 30, 1 << 30}, sample.Calm(), func(c *testClient) {
		c.sees("LEGEND")
		c.press("\x1b[8;24;80t")
		c.lacks("LEGEND")
		c.press("\x1b[8;65535;65535t")
		c.sees("LEGEND")
		c.resize(Size{})
		c.lacks("LEGEND")
	})
}

func TestSizesAreDrainedWhileTheClientDoesNotRead(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		<-c.reading
		c.receive(sample.Fight())
		for width := range 1000 {
			c.sizes <- Size{width, 30}
		}
		c.sizes <- Size{30, 10}
		c.reading <- struct{}{}
		synctest.Wait()
		c.sees("too small")
	})
}
