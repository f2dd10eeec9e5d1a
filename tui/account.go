package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"example.com/undercroft/game/wire"
)

const (
	accountWidth = 52 // a key's fingerprint fits
	asking       = "Asking the server..."
)

// prose wraps a paragraph for the pages of this file.
func prose(in *ink, text string, width int) string {
	return in.Width(min(width, accountWidth)).Render(inert(text))
}

// openWithCode opens a dialog around a code, which it fetches. The mouse is off,
// so that the terminal can select the code.
func openWithCode(m *model, heading string, compose func(page *card, code string, width int)) tea.Cmd {
	type secret struct{ code, waiting string }
	now := secret{waiting: asking}
	p := dialog(func(*state) secret { return now }, func(s secret, width int) card {
		page := card{title: heading}
		if s.code == "" {
			page.add(prose(inkQuiet, s.waiting, width))
		} else {
			compose(&page, "\n    "+inkSelf.Render(inert(s.code))+"\n", width)
		}
		return page
	})
	p.selectable = true
	m.open(p)
	return ask(m, wire.AskCode{}, func(code wire.Code) tea.Cmd {
		now.code = code.Text
		if m.page.stage != p.stage { // closed before the code came
			return nil
		}
		// If this is refused the used codes last a little longer, which harms nobody.
		return ask(m, wire.CodeShown{}, func(wire.Done) tea.Cmd { return nil }, func(*wire.Refusal) {})
	}, func(refusal *wire.Refusal) { now.waiting = refusal.Reason })
}

func openCode(m *model, _ string) tea.Cmd {
	return openWithCode(m, "Your code", func(page *card, code string, width int) {
		page.add(code)
		page.add(prose(inkPlain, `It brings you back from any machine, and links an SSH key or a browser: connect, and choose "`+haveCharacter+`".`, width))
		page.add(prose(inkCaution, "It works once. Keep it secret.", width))
	})
}

// openKeys lists the account's keys, each of which can be chosen to revoke it.
func openKeys(m *model, _ string) tea.Cmd {
	type listing struct {
		ring    *wire.Keyring
		waiting string
	}
	list := listing{waiting: asking}
	m.open(dialog(func(*state) listing { return list }, func(list listing, width int) card {
		page := card{title: "SSH keys and browsers"}
		if list.ring == nil {
			page.add(prose(inkQuiet, list.waiting, width))
			return page
		}
		for _, key := range list.ring.Keys {
			last := len(list.ring.Keys) == 1
			page.entry(describeKey(key), deed(func(m *model) tea.Cmd { return openRevoke(m, key, last) }))
			page.add(inkQuiet.Render(inert(key.Fingerprint)))
		}
		hint := "Choose a key to revoke it."
		if len(list.ring.Keys) == 0 {
			hint = "No key opens your characters."
		}
		page.add("\n" + prose(inkPlain, hint+" To add one, connect with it and give your /code.", width))
		return page
	}))
	return ask(m, wire.ListKeys{}, func(ring wire.Keyring) tea.Cmd {
		list.ring = &ring
		return nil
	}, func(refusal *wire.Refusal) { list.waiting = refusal.Reason })
}

// describeKey says what a key is, and when it was last used.
func describeKey(key wire.Key) string {
	if key.Current {
		return inert(key.Label) + ", in use here"
	}
	return inert(key.Label) + ", used " + humanize.Time(key.Used)
}

// openRevoke asks before revoking, and first shows the one code that will be
// left, so that nobody locks themselves out.
func openRevoke(m *model, key wire.Key, last bool) tea.Cmd {
	revoke := func(m *model) tea.Cmd {
		m.resume()
		return ask(m, wire.Revoke{Fingerprint: key.Fingerprint}, func(wire.Done) tea.Cmd {
			m.log.add(wire.Line{Tone: wire.System, Text: "The key is revoked."})
			return nil
		}, func(refusal *wire.Refusal) { m.log.add(wire.Line{Tone: wire.Refused, Text: refusal.Reason}) })
	}
	return openWithCode(m, "Revoke this key?", func(page *card, code string, width int) {
		page.add(inkStrong.Render(inert(key.Label) + ", added " + key.Added.UTC().Format(time.DateOnly)))
		page.add(inkQuiet.Render(inert(key.Fingerprint)))
		if last {
			page.add(prose(inkCaution, "It is your last key. Only a code will open your characters, so write this one down.", width))
		}
		who := "Whoever is playing with it"
		if key.Current {
			who = "You"
		}
		page.add(prose(inkPlain, who+" will be disconnected, and every code will end but this one:", width))
		page.add(code)
		page.entry("Keep the key", goBack{})
		page.entry("Revoke it", deed(revoke))
	})
}
