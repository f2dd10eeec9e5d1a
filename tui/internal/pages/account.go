package pages

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

const (
	accountWidth = 52 // a key's fingerprint fits
	askingServer = "Asking the server..."
)

// prose wraps a paragraph for the pages of this file.
func prose(in *kit.Ink, text string, width int) string {
	return in.Width(min(width, accountWidth)).Render(kit.Sanitize(text))
}

// openWithCode opens a dialog around a code, which it fetches. The mouse is off,
// so that the terminal can select the code.
func openWithCode(env *Env, heading string, compose func(page *kit.Card, code string, width int)) tea.Cmd {
	type secret struct{ code, waiting string }
	now := secret{waiting: askingServer}
	p := dialog(env, func(*client.State) secret { return now }, func(s secret, width int) kit.Card {
		page := kit.Card{Title: heading}
		if s.code == "" {
			page.Add(prose(kit.InkQuiet, s.waiting, width))
		} else {
			compose(&page, "\n    "+kit.InkSelf.Render(kit.Sanitize(s.code))+"\n", width)
		}
		return page
	})
	p.Selectable = true
	env.Open(p)
	return client.Ask(env.server, wire.AskCode{}, func(code wire.Code) tea.Cmd {
		now.code = code.Text
		if env.Page().Stage != p.Stage { // closed before the code came
			return nil
		}
		// If this is refused the used codes last a little longer, which harms nobody.
		return client.Ask(env.server, wire.CodeShown{}, func(wire.Done) tea.Cmd { return nil }, func(*wire.Refusal) {})
	}, func(refusal *wire.Refusal) { now.waiting = refusal.Reason })
}

func openCode(env *Env, _ string) tea.Cmd {
	return openWithCode(env, "Your code", func(page *kit.Card, code string, width int) {
		page.Add(code)
		page.Add(prose(kit.InkPlain, `It brings you back from any machine, and links an SSH key or a browser: connect, and choose "`+HaveCharacter+`".`, width))
		page.Add(prose(kit.InkCaution, "It works once. Keep it secret.", width))
	})
}

// openKeys lists the account's keys, each of which can be chosen to revoke it.
func openKeys(env *Env, _ string) tea.Cmd {
	type listing struct {
		ring    *wire.Keyring
		waiting string
	}
	list := listing{waiting: askingServer}
	env.Open(dialog(env, func(*client.State) listing { return list }, func(list listing, width int) kit.Card {
		page := kit.Card{Title: "SSH keys and browsers"}
		if list.ring == nil {
			page.Add(prose(kit.InkQuiet, list.waiting, width))
			return page
		}
		for _, key := range list.ring.Keys {
			last := len(list.ring.Keys) == 1
			page.AddEntry(describeKey(key), kit.ActionFunc(func() tea.Cmd { return openRevoke(env, key, last) }))
			page.Add(kit.InkQuiet.Render(kit.Sanitize(key.Fingerprint)))
		}
		hint := "Choose a key to revoke it."
		if len(list.ring.Keys) == 0 {
			hint = "No key opens your characters."
		}
		page.Add("\n" + prose(kit.InkPlain, hint+" To add one, connect with it and give your /code.", width))
		return page
	}))
	return client.Ask(env.server, wire.ListKeys{}, func(ring wire.Keyring) tea.Cmd {
		list.ring = &ring
		return nil
	}, func(refusal *wire.Refusal) { list.waiting = refusal.Reason })
}

// describeKey says what a key is, and when it was last used.
func describeKey(key wire.Key) string {
	if key.Current {
		return kit.Sanitize(key.Label) + ", in use here"
	}
	return kit.Sanitize(key.Label) + ", used " + humanize.Time(key.Used)
}

// openRevoke asks before revoking, and first shows the one code that will be
// left, so that nobody locks themselves out.
func openRevoke(env *Env, key wire.Key, last bool) tea.Cmd {
	revoke := func() tea.Cmd {
		env.Resume()
		return client.Ask(env.server, wire.Revoke{Fingerprint: key.Fingerprint}, func(wire.Done) tea.Cmd {
			env.Log.Add(wire.Line{Tone: wire.System, Text: "The key is revoked."})
			return nil
		}, func(refusal *wire.Refusal) { env.Log.Add(wire.Line{Tone: wire.Refused, Text: refusal.Reason}) })
	}
	return openWithCode(env, "Revoke this key?", func(page *kit.Card, code string, width int) {
		page.Add(kit.InkStrong.Render(kit.Sanitize(key.Label) + ", added " + key.Added.UTC().Format(time.DateOnly)))
		page.Add(kit.InkQuiet.Render(kit.Sanitize(key.Fingerprint)))
		if last {
			page.Add(prose(kit.InkCaution, "It is your last key. Only a code will open your characters, so write this one down.", width))
		}
		who := "Whoever is playing with it"
		if key.Current {
			who = "You"
		}
		page.Add(prose(kit.InkPlain, who+" will be disconnected, and every code will end but this one:", width))
		page.Add(code)
		page.AddEntry("Keep the key", kit.Back{})
		page.AddEntry("Revoke it", kit.ActionFunc(revoke))
	})
}

// openWhoAmI shows anyone how the server sees them.
func openWhoAmI(env *Env, _ string) tea.Cmd {
	return openFetched(env, "Who you are", wire.WhoAmI{}, func(page *kit.Card, who wire.Credentials, width int) {
		key := kit.Sanitize(who.Key)
		if key == "" {
			key = "none: you came without an SSH key"
		}
		page.Paragraph("Name  "+kit.Sanitize(who.Name), width, kit.InkPlain)
		page.Paragraph("Key   "+key, width, kit.InkPlain)
		page.Paragraph("Role  "+who.Role.String(), width, kit.InkPlain)
		if who.Role != wire.NoRole {
			page.Paragraph("/admin opens the console.", width, kit.InkQuiet)
		}
	})
}
