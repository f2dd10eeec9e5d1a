package main

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const fieldHasFocus = `document.activeElement.id === "field"`

// openChatLine returns a page on which wanda has begun a line of chat.
func openChatLine(server *rig.Server) *rig.Page {
	page := server.Open()
	page.Begin("wanda")
	page.Press(rig.Enter)
	page.Until(fieldHasFocus)
	return page
}

// waitLine waits until the line being typed is exactly text. Its count of
// characters does not matter.
func waitLine(page *rig.Page, text string) {
	page.Until(`document.querySelector("#rows").lastChild.textContent.replace(/\s+(\d+\/\d+\s*)?$/, "") === " Nearby: ` + text + `"`)
}

func TestEditingShortcutsEditTheLineAndNeverLeaveTheGame(t *testing.T) {
	t.Parallel()
	page := openChatLine(rig.StartWeb(t, "--seed", "7"))
	page.Press("one three")
	page.Shortcut("c") // with nothing selected
	page.Shortcut("ArrowLeft")
	page.Press("two ")
	waitLine(page, "one two three")
	page.Shortcut("Delete")
	page.Shortcut("Backspace")
	waitLine(page, "one")

	page.Shortcut("a")
	page.Screenshot("selected")
	page.Shortcut("c")
	page.Press(kb.ArrowRight)
	page.Shortcut("v")
	waitLine(page, "one one")

	page.Shortcut("a")
	page.Shortcut("x")
	page.WaitFor("Tab: channel")
	page.Press("old")
	waitLine(page, "old")
	page.Shortcut("a")
	page.Shortcut("v")
	waitLine(page, "one one")

	page.Shortcut("a")
	page.Press("new")
	waitLine(page, "new")
	page.Shortcut("a")
	page.Press("\b")
	page.WaitFor("Tab: channel")
}

// draft shows what an input method has so far.
func draft(page *rig.Page, text string) {
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text})
		return err
	}))
}

func TestAnInputMethodComposesCancelsAndReplaces(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	page, bob := openChatLine(server), server.Join("bob")
	page.Press("old")
	waitLine(page, "old")
	page.Shortcut("a")
	for _, stage := range []string{"ㅎ", "하"} {
		draft(page, stage)
		waitLine(page, stage)
	}
	compose(page, "한", "한")

	draft(page, "にほ")
	waitLine(page, "한にほ")
	draft(page, "") // cancelled
	waitLine(page, "한")

	draft(page, "にほん")
	if taken(page, `key: "Enter", isComposing: true`) || taken(page, `key: "Enter", keyCode: 229`) {
		t.Error("the Enter that chooses a candidate went to the game")
	}
	compose(page, "にほん", "日本")
	compose(page, "´", "é") // a dead key
	compose(page, "😀", "😀")
	page.Press("\b!" + rig.Enter)
	bob.WaitFor("<wanda> 한日本é!")
}
