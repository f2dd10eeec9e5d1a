package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// invitationShown is how long an invitation holds the notice line. It stays on
// the party page until it is answered.
const invitationShown = 30 * wire.Second

// invitation is the latest that the player has had.
type invitation struct {
	from  string
	zone  wire.ZoneID // whose clock until is on
	until wire.Tick
}

func (m *model) invited(from string) {
	m.invitation = invitation{from: from}
	if m.view != nil {
		m.invitation.zone, m.invitation.until = m.view.Zone, m.clock.now+invitationShown
	}
	m.addChat(chatLine{voiceNews, from, " invites you to a party: /accept or /decline."})
}

// freshInvitation returns who has just invited the player, if anyone.
func (s *state) freshInvitation() string {
	if i := &s.invitation; i.from != "" && i.zone == s.view.Zone && s.clock.before(i.until) {
		return i.from
	}
	return ""
}

func (m *model) seeParty(party wire.Party) {
	if len(party.Members) != len(m.party.Members) {
		m.layout = nil
	}
	if len(party.Members) > 0 && party.ID != m.party.ID {
		m.invitation = invitation{}
	}
	m.party = &party
}

// companion is a row of the party panel.
type companion struct {
	id                   wire.EntityID // zero if they are in another zone
	name                 string
	figure               figure
	health, limit, depth int
	online               bool
}

type companions [wire.MaxParty - 1]companion

// partyPanel shows the health of the members in this zone, and where the rest are.
func partyPanel() panel {
	return shows(readCompanions, func(c *canvas, all *companions) {
		for y := range all {
			if row, p := &all[y], c.row(y); row.name != "" {
				c.button(0, y, p.room(), row)
				row.draw(p)
			}
		}
	})
}

func readCompanions(s *state) (all companions) {
	n := 0
	for _, member := range s.party.Members {
		if member.Name == s.view.Self.Name || n == len(all) {
			continue
		}
		all[n] = companion{name: member.Name, depth: member.Depth, online: member.Online, figure: figure{' ', ' ', inkPlain.cell}}
		for i := range s.view.Party {
			if a := &s.view.Party[i]; a.Name == member.Name {
				all[n] = companion{id: a.ID, name: a.Name, figure: figureIn(s.view, a), health: a.Health, limit: a.MaxHealth}
			}
		}
		n++
	}
	return all
}

func (row *companion) draw(p pen) {
	p.figure(row.figure)
	p.x++
	switch {
	case row.id != 0:
		numbers := 0
		if p.room()+3 >= roomySidebar {
			numbers = digits(row.health) + digits(row.limit) + 2
		}
		p.clipped(row.name, p.room()-numbers-rosterBar-1, inkPlain)
		if numbers > 0 {
			p.right(numbers + rosterBar)
			p.fraction(row.health, row.limit, inkPlain)
		}
		p.right(rosterBar)
		p.bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	case row.online:
		where := len("depth ") + digits(row.depth)
		p.clipped(row.name, p.room()-where-1, inkPlain)
		p.right(where)
		p.text("depth ", inkQuiet)
		p.number(row.depth, inkQuiet)
	default:
		p.clipped(row.name, p.room()-len(" offline"), inkQuiet)
		p.right(len("offline"))
		p.text("offline", inkQuiet)
	}
}

// perform targets a member in sight, for healing, and otherwise offers the rest.
func (row *companion) perform(m *model) tea.Cmd {
	if actorIn(m.view, row.id) == nil {
		return openPlayer(m, row.name)
	}
	m.send(wire.Intent{Kind: wire.Target, Target: row.id})
	return nil
}

// lootRuleAbout explains each rule in 32 columns.
var lootRuleAbout = map[wire.LootRule]string{
	wire.Personal:   "Each finds their own.",
	wire.NeedGreed:  "All roll; need beats greed.",
	wire.RoundRobin: "Items go to each in turn.",
	wire.MasterLoot: "The leader hands items out.",
}

func (s *state) leadsParty() bool {
	return len(s.party.Members) > 0 && s.party.Members[0].Name == s.view.Self.Name
}

func (s *state) inParty(name string) bool {
	return slices.ContainsFunc(s.party.Members, func(member wire.Member) bool { return member.Name == name })
}

// openParty shows the members, and all that can be done about a party. Those in
// sight are listed as they were on opening, so that no entry moves under the cursor.
func openParty(m *model, _ string) tea.Cmd {
	type standing struct {
		party   *wire.Party
		invited string
	}
	var near []string
	for _, a := range m.view.Actors {
		if a.Kind == wire.Player && len(near) < wire.MaxParty {
			near = append(near, a.Name)
		}
	}
	m.open(dialog(func(s *state) standing { return standing{s.party, s.invitation.from} }, func(now standing, width int) card {
		page := card{title: "Party"}
		if now.invited != "" {
			page.paragraph(now.invited+" invites you.", width, inkStrong)
			page.entry(" Accept", obeying("accept "+now.invited))
			page.entry(" Decline", obeying("decline "+now.invited))
			page.add("")
		}
		m.listMembers(&page, width)
		page.add("")
		if len(now.party.Members) < wire.MaxParty {
			for _, name := range near {
				if !m.inParty(name) {
					page.entry(" Invite "+inert(name), obeying("invite "+name))
				}
			}
			page.entry(" Invite by name", deed(func(m *model) tea.Cmd { return openTyping(m, "/invite ") }))
			page.entry(" See who is online", obeying("who"))
		}
		if len(now.party.Members) > 0 {
			page.entry(" Loot rule: "+inert(string(now.party.Rule)), obeying("loot"))
			page.entry(" Leave the party", obeying("leave"))
		}
		return page
	}))
	return nil
}

func (s *state) listMembers(page *card, width int) {
	if len(s.party.Members) == 0 {
		page.paragraph("You are in no party. A party shares its floors, its loot and a chat channel.", min(width, 40), inkPlain)
	}
	longest := 0
	for _, member := range s.party.Members {
		longest = max(longest, len(member.Name))
	}
	for i, member := range s.party.Members {
		where := fmt.Sprint("depth ", member.Depth)
		if !member.Online {
			where = "offline"
		}
		if i == 0 {
			where += ", leader"
		}
		line := fmt.Sprintf(" %-*s  level %-2d %s", longest, inert(member.Name), member.Level, where)
		if member.Name == s.view.Self.Name {
			page.add(inkSelf.Render(line))
		} else {
			page.entry(line, deed(func(m *model) tea.Cmd { return openPlayer(m, member.Name) }))
		}
	}
}

// orderAbout makes the command for a verb that needs a name. Without one it
// takes the targeted player, or else shows whom there is to choose from.
func orderAbout(verb wire.PartyVerb) func(*model, string) tea.Cmd {
	return func(m *model, name string) tea.Cmd {
		if a := actorIn(m.view, m.view.Self.Target); name == "" && verb == wire.Invite && a != nil && a.Kind == wire.Player {
			name = a.Name
		}
		if name == "" {
			return openParty(m, "")
		}
		return petition(m, wire.PartyOrder{Verb: verb, Name: name}, "")
	}
}

func answerInvitation(verb wire.PartyVerb) func(*model, string) tea.Cmd {
	return func(m *model, name string) tea.Cmd {
		if name == "" || strings.EqualFold(name, m.invitation.from) {
			m.invitation = invitation{}
		}
		return petition(m, wire.PartyOrder{Verb: verb, Name: name}, "")
	}
}

func leaveParty(m *model, _ string) tea.Cmd {
	return petition(m, wire.PartyOrder{Verb: wire.LeaveParty}, "")
}

// chooseLootRule sets the rule that starts with a word, or else lists them.
func chooseLootRule(m *model, word string) tea.Cmd {
	for _, rule := range wire.LootRules() {
		if word != "" && strings.HasPrefix(string(rule), strings.ToLower(word)) {
			return petition(m, wire.PartyOrder{Verb: wire.ShareBy, Rule: rule}, "")
		}
	}
	m.open(dialog(func(s *state) wire.LootRule { return s.party.Rule }, func(now wire.LootRule, _ int) card {
		page := card{title: "Loot rule"}
		for _, rule := range wire.LootRules() {
			label := " " + string(rule)
			if rule == now {
				label += " (now)"
			}
			page.entry(label, obeying("loot "+string(rule)))
			page.add(inkQuiet.Render("   " + lootRuleAbout[rule]))
		}
		page.add("\n" + inkQuiet.Render("The leader chooses."))
		return page
	}))
	return nil
}
