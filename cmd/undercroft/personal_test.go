package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// exportedName is that of the one character in an export, or empty.
func exportedName(export []byte) string {
	var kept struct{ Characters []struct{ Name string } }
	if json.Unmarshal(export, &kept) != nil || len(kept.Characters) != 1 {
		return ""
	}
	return kept.Characters[0].Name
}

func (w *featureCluster) aPersonIsRenamedExportedAndErasedFromAnotherNode() {
	dot := w.second.Join("Dot", withKey("dot"))
	w.do("rename Dot Dorothy")
	dot.WaitFor("now called Dorothy")
	for _, export := range []string{w.do("export Dorothy"), w.third.Exec("script", "export", withKey("dot")).Stdout} {
		if exportedName([]byte(export)) != "Dorothy" {
			w.t.Errorf("the export is %s", export)
		}
	}
	w.do("erase Dorothy")
	w.expectDisconnect(dot, "erased your account")
	if got := w.third.Exec("script", "export", withKey("dot")); got.Status != 1 || w.online("Dorothy") {
		w.t.Errorf("she is still online, or has the export %+v", got)
	}
}

func TestAPhoneDownloadsItsDataAndDeletesItsAccount(t *testing.T) {
	t.Parallel()
	server, page, downloads := startArena(t), rig.Browser(t), t.TempDir()
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
		return err
	}))
	page.Visit(server.URL("/"))
	page.Begin("Wanda")
	page.Phone(390, 844)
	page.WaitFor("Tap a tile")
	choose := func(entry, next string) {
		page.WaitFor(entry)
		page.InsistOn(entry, func() bool { return page.Screen().Contains(next) })
	}
	openAccount := func() {
		page.Tap("#menu")
		if !page.WaitFor("Back to the game").Contains("Your account") {
			choose("more ↓", "Your account")
		}
		choose("Your account", "Export your data")
	}

	openAccount()
	page.Screenshot("phone-account")
	choose("Export your data", "Download undercroft.json")
	choose("Download undercroft.json", "downloads")
	rig.Until(t, "the file", func() bool {
		file, _ := os.ReadFile(filepath.Join(downloads, "undercroft.json"))
		return exportedName(file) == "Wanda"
	})

	openAccount()
	choose("Delete your account", "Yes, delete it all")
	page.Screenshot("phone-delete-account")
	page.InsistOn("Yes, delete it all", func() bool {
		return rig.Eval[string](page, `document.getElementById("reason").textContent`) == "Your account has been deleted."
	})
}
