package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// social is the part of the state that is about other players.
type social struct {
	chat       chatbook
	talk       talk
	party      *wire.Party // never nil, and replaced rather than changed
	invitation invitation
	watch      *watch // nil unless the player is watching someone
	toWatch    string // whom to watch on entering the world, if anyone
	borrowed   bool   // whether this is the state of someone watched
}

// receiveSocial takes an event if it is about other players.
func (m *model) receiveSocial(event wire.Event) {
	switch event := event.(type) {
	case wire.Chat:
		m.hear(event)
	case wire.Party:
		m.seeParty(event)
	case wire.Invitation:
		m.invited(event.From)
	case wire.WatchEnded:
		m.watchEnded(event.Reason)
	}
}

func (m *model) refuse(reason string) { m.log.add(wire.Line{Tone: wire.Refused, Text: reason}) }

func (m *model) inform(text string) { m.log.add(wire.Line{Tone: wire.System, Text: text}) }

// petition makes a request that Done answers, and logs a refusal, or else done
// if that is not empty.
func petition(m *model, request wire.Request, done string) tea.Cmd {
	return ask(m, request, func(wire.Done) tea.Cmd {
		if done != "" {
			m.inform(done)
		}
		return nil
	}, func(refusal *wire.Refusal) { m.refuse(refusal.Reason) })
}

// obeying is a /command as an entry of a dialog, which it closes.
func obeying(typed string) action {
	return deed(func(m *model) tea.Cmd {
		m.resume()
		return obey(m, typed)
	})
}

// openFetched opens a dialog at once, and fills it when the server has answered.
func openFetched[R wire.Reply](m *model, title string, request wire.Request, compose func(*card, R, int)) tea.Cmd {
	type fetched struct {
		reply   *R
		waiting string
	}
	now := fetched{waiting: asking}
	m.open(dialog(func(*state) fetched { return now }, func(f fetched, width int) card {
		page := card{title: title}
		if f.reply == nil {
			page.paragraph(f.waiting, width, inkQuiet)
		} else {
			compose(&page, *f.reply, width)
		}
		return page
	}))
	return ask(m, request, func(reply R) tea.Cmd {
		now.reply = &reply
		return nil
	}, func(refusal *wire.Refusal) { now.waiting = refusal.Reason })
}

// ignore ignores a name, or with none lists those who are ignored.
func ignore(m *model, name string) tea.Cmd {
	return changeIgnored(m, wire.Ignore{Name: name}, "You ignore "+name+". /unignore undoes it.")
}

func unignore(m *model, name string) tea.Cmd {
	return changeIgnored(m, wire.Ignore{Name: name, Stop: true}, "You no longer ignore "+name+".")
}

func changeIgnored(m *model, request wire.Ignore, done string) tea.Cmd {
	if request.Name != "" {
		return ask(m, request, func(wire.IgnoreList) tea.Cmd {
			m.inform(done)
			return nil
		}, func(refusal *wire.Refusal) { m.refuse(refusal.Reason) })
	}
	return openFetched(m, "Ignored", wire.Ignore{}, func(page *card, list wire.IgnoreList, width int) {
		hint := "You ignore nobody. /ignore NAME hides a player's chat and invitations."
		for _, name := range list.Names {
			page.entry(" "+inert(name), obeying("unignore "+name))
			hint = "Choose a name to hear them again."
		}
		page.paragraph(hint, min(width, 40), inkQuiet)
	})
}
