package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// A clientBehaviour is one visit by a kind of client. It must end soon after ctx does.
type clientBehaviour func(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// playAWhile ends by quitting, by hanging up, or now and then with a link that
// goes silent, which the server must find out for itself.
func playAWhile(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	if err != nil {
		return err
	}
	closed := make(chan struct{})
	go func() {
		l.drain()
		close(closed)
	}()
	keys := []string{"w", "a", "s", "d", "w", "a", "s", "d", "o", "1", "e", "\rhello\r"}
	for range 10 + dice.IntN(50) {
		if !pause(ctx, time.Second) || !l.press(keys[dice.IntN(len(keys))]) {
			break
		}
	}
	switch ending := dice.IntN(20); {
	case ending == 0:
		l.socket.down.Store(true)
		<-closed
	case ending < 12:
		l.press(rig.CtrlC)
		pause(ctx, time.Second)
	}
	return nil
}

func floodAWhile(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	if err == nil {
		go l.drain()
		l.flood(dice)
		pause(ctx, 20*time.Second)
	}
	return err
}

// stall asks for whole pictures and reads none, until it is dropped.
func stall(ctx context.Context, d doors, name string, web bool, _ *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	for err == nil && l.press("\x0c") && pause(ctx, 50*time.Millisecond) {
	}
	return err
}

// halfOpen begins to speak, and waits to be closed.
func halfOpen(ctx context.Context, d doors, _ string, web bool, dice *rand.Rand) error {
	addr, opening := d.opening(web)
	socket, err := dialUntil(ctx, addr)
	if err == nil {
		_, _ = io.WriteString(socket, opening[:dice.IntN(len(opening))])
		_, _ = io.Copy(io.Discard, socket)
	}
	return err
}

// delveAWhile is a program that starts a run, or resumes the one that it hung up on, and
// plays until it falls, gives up or hangs up. It counts the runs that end.
func delveAWhile(ended *atomic.Int64) clientBehaviour {
	return func(ctx context.Context, d doors, name string, _ bool, dice *rand.Rand) error {
		ws, _, err := websocket.Dial(ctx, "ws://"+d.web+"/api/v1/play", nil)
		if err != nil {
			return err
		}
		defer func() { _ = ws.CloseNow() }()
		ws.SetReadLimit(-1)
		running, end := context.WithCancel(ctx)
		defer end()
		go func() {
			defer end()
			for {
				_, message, err := ws.Read(ctx)
				if err != nil {
					return
				}
				if bytes.Contains(message, []byte(`"type":"run_ended"`)) {
					ended.Add(1)
					return
				}
			}
		}()
		send := func(format string, args ...any) {
			_ = ws.Write(ctx, websocket.MessageText, fmt.Appendf(nil, format, args...))
		}
		send("%s", helloAs(name))
		send(`{"type":"start_run","name":%q}`, name) // one of the two is refused
		send(`{"type":"play","name":%q}`, name)
		intents := []string{`"explore"`, `"explore"`, `"next_target"`, `"cast","slot":0`, `"cast","slot":1`, `"descend"`}
		for turns := 20 + dice.IntN(60); turns > 0 && pause(running, time.Second); turns-- {
			send(`{"type":%s}`, intents[dice.IntN(len(intents))])
		}
		if dice.IntN(4) > 0 {
			send(`{"type":"give_up"}`)
			pause(running, 10*time.Second)
		}
		return nil
	}
}
