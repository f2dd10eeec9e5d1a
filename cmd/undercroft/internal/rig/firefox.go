package rig

import (
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

//go:embed firefox.prefs
var firefoxPrefs []byte

var bidiAddress = regexp.MustCompile(`WebDriver BiDi listening on (ws://\S+)\n`)

// webDriverKeys are WebDriver's codes for the keys that have no character.
var webDriverKeys = strings.NewReplacer(Enter, "\ue007", "\b", "\ue003")

const webDriverCtrl = "\ue009"

// Firefox is a tab of headless Firefox, driven by WebDriver BiDi. An error in its
// console fails the test.
type Firefox struct {
	document
	socket *websocket.Conn
	tab    string // the id of its browsing context
	calls  int
}

// object is a JSON object of the protocol.
type object = map[string]any

// StartFirefox starts Firefox with no cookies, and returns its one tab, which is blank.
func StartFirefox(t testing.TB) *Firefox {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), waitLimit)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, launchFirefox(t)+"/session", nil)
	must(t, err)
	socket.SetReadLimit(1 << 20)
	t.Cleanup(func() { _ = socket.CloseNow() })

	f := &Firefox{socket: socket}
	f.document = document{t, f.evaluate}
	f.call("session.new", object{"capabilities": object{}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	var tab struct{ Context string }
	must(t, json.Unmarshal(f.call("browsingContext.create", object{"type": "tab"}), &tab))
	f.tab = tab.Context
	return f
}

// launchFirefox returns the address at which the browser takes commands.
func launchFirefox(t testing.TB) string {
	t.Helper()
	program, profile, output := Need(t, "firefox-esr"), t.TempDir(), newStream()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), firefoxPrefs, 0o600))
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = []string{"HOME=" + profile, "PATH=" + os.Getenv("PATH"), "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1"}
	cmd.Stdout, cmd.Stderr = output, output
	cmd.WaitDelay = waitLimit
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // which lasts until its children, who share the output, have gone too
		close(output.ended)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		must(t, output.awaitEnd())
	})
	if err := output.await(nil, func() bool { return bidiAddress.MatchString(output.String()) }); err != nil {
		t.Fatalf("starting Firefox: %v. It printed:\n%s", err, output)
	}
	return bidiAddress.FindStringSubmatch(output.String())[1]
}

// call gives a command and returns its result.
func (f *Firefox) call(method string, params object) json.RawMessage {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), waitLimit)
	defer cancel()
	f.calls++
	must(f.t, wsjson.Write(ctx, f.socket, object{"id": f.calls, "method": method, "params": params}))
	for {
		var reply struct {
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Level, Text string }
		}
		must(f.t, wsjson.Read(ctx, f.socket, &reply))
		switch {
		case reply.Type == "success":
			return reply.Result
		case reply.Type == "error":
			f.t.Fatalf("Firefox refused %s: %s", method, reply.Message)
		case reply.Params.Level == "error":
			f.t.Errorf("in Firefox's console: %s", reply.Params.Text)
		}
	}
}

func (f *Firefox) evaluate(expression string) string {
	f.t.Helper()
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}
	must(f.t, json.Unmarshal(f.call("script.evaluate", params), &outcome))
	if outcome.ExceptionDetails != nil {
		f.t.Fatalf("in Firefox, %s: %s", expression, outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value
}

// Visit loads a page.
func (f *Firefox) Visit(url string) {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
}

// Press types characters, Enter and backspaces.
func (f *Firefox) Press(keys string) {
	f.t.Helper()
	f.perform(strokes(keys))
}

// Shortcut presses a letter with Ctrl held.
func (f *Firefox) Shortcut(letter string) {
	f.t.Helper()
	ctrl := strokes(webDriverCtrl)
	f.perform(append(append(ctrl[:1:1], strokes(letter)...), ctrl[1]))
}

// strokes is a press and a release of each key.
func strokes(keys string) (actions []object) {
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return actions
}

func (f *Firefox) perform(actions []object) {
	f.t.Helper()
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}
