package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/terrain"
)

// idleKind is how to speak of a definition that play never comes to.
type idleKind struct {
	never string // what never happens to it
	mend  string
	goods bool // players would find it, and so it is never dropped rather than unused
}

// idleKinds has the tables whose definitions do nothing until something brings them into
// play. Those of every other table, such as floors and quests, are in play by themselves.
var idleKinds = map[string]idleKind{
	"ability":  {never: "nothing casts this ability", mend: "give it to players, a creature, an item or a trigger"},
	"creature": {never: "this creature lives nowhere", mend: "make it a floor's dweller or boss, draw it, or have it summoned"},
	"dialogue": {never: "nobody says this", mend: "name it as a fixture's dialogue, or in a goto"},
	"fixture":  {never: "this fixture stands nowhere", mend: "add it to a floor's fixtures, or draw it"},
	"terrain":  {never: "this terrain is on no map", mend: "draw it, or have an overlay or an effect lay it"},
	"room":     {never: "this room is on no floor", mend: `give a floor an overlay of kind "room" with its id or one of its tags`},
	"keyword":  {never: "nothing applies this keyword", mend: `give an ability an effect of kind "keyword" with it`},
	"element":  {never: "nothing gives this element", mend: `have terrain give it, or an effect of kind "element"`},
	"key":      {never: "nothing gives this key", mend: "have a fixture or a trigger give it"},
	"flag":     {never: "nothing sets this flag", mend: `set it with an effect of kind "flag"`},
	"stat":     {never: "this stat is hidden, and nothing reads it", mend: "use it in a formula"},
	"modifier": {never: "this modifier is in no run", mend: "list it in [delve] or in a boss's modifiers"},
	"boss":     {never: "the pack has no delves, so nobody meets this boss", mend: "add the table [delve], or name its creature as a floor's boss"},
	"feat":     {never: "the pack has no delves, so nobody earns this feat", mend: "add the table [delve]"},
	"kit":      {never: "the pack has no delves, so nobody starts with this kit", mend: "add the table [delve]"},
	"title":    {never: "the pack has no delves, so nobody earns this title", mend: "add the table [delve]"},
	"item":     {never: "nothing drops, sells or gives this item", mend: "put it in a loot table, among a merchant's wares or in a reward", goods: true},
	"loot":     {never: "nothing rolls this loot table", mend: "put it in the loot of a fixture, or of a creature that is not only summoned", goods: true},
	"affix":    {never: "no item ever has this affix", mend: "name it in a drop, or give it a weight and a loot table fine or rare", goods: true},
}

// usage knows which definitions are in play. It errs on the side of in play, so that what
// it leaves out is never met.
type usage struct {
	*checker
	brings map[string][]string // by definition, those that it brings into play
	inPlay map[string]bool
	asked  map[string]string // by definition, the first key in play that asks about it
}

// allIsUsed warns of what a pack defines and play never comes to. It is for a pack that has no problems.
func allIsUsed(c *checker) {
	u := &usage{checker: c, brings: map[string][]string{}, inPlay: map[string]bool{}, asked: map[string]string{}}
	u.discountRemovals()
	u.link()
	for _, definition := range u.roots() {
		u.spread(definition, u.inPlay)
	}
	for _, m := range slices.Backward(c.decoder.mentions) {
		if m.use == useAsks && u.inPlay[definitionAt(m.from)] {
			u.asked[m.to] = m.from
		}
	}
	u.warnOfIdle()
	u.warnOfUnasked()
	u.warnOfRoomFlags()
	u.warnOfChildless()
	u.warnOfUnwantedQuestItems()
	u.warnOfHighLevels()
	c.warnOfIdleFeuds()
	c.warnOfStrayFightFlags()
}

// discountRemovals takes the effects that use up an item or a keyword for ones that ask about it.
func (u *usage) discountRemovals() {
	removers := map[string]string{"item": "take", "keyword": "remove_keyword"}
	for i, m := range u.decoder.mentions {
		dot := strings.LastIndexByte(m.from, '.')
		if remover := removers[m.from[dot+1:]]; remover != "" {
			if kind := u.decoder.root.closest(m.from[:dot]).fields["kind"]; kind != nil && kind.text == remover {
				u.decoder.mentions[i].use = useAsks
			}
		}
	}
}

// link says what brings what into play.
func (u *usage) link() {
	add := func(from, to string) { u.brings[from] = append(u.brings[from], to) }
	for _, m := range u.decoder.mentions {
		from := definitionAt(m.from)
		if strings.HasPrefix(m.from, from+".loot.") && strings.HasPrefix(from, "creature.") {
			from = rewardOf(from)
		}
		if m.use != useAsks || strings.HasPrefix(m.to, statKind+".") {
			add(from, m.to)
		}
		if m.use == useBrings && strings.HasPrefix(m.to, "creature.") {
			add(from, rewardOf(m.to))
		}
	}
	for _, room := range u.pack.Rooms.List {
		for _, tag := range room.Tags {
			add(join(tagKind, tag), "room."+room.ID)
		}
	}
	const chance = "affix" // stands for all that chance may pick
	for _, table := range u.pack.Loot.List {
		if table.Fine+table.Rare > 0 {
			add("loot."+table.ID, chance)
		}
	}
	for _, fixture := range u.pack.Fixtures.List {
		if fixture.Smith {
			add("fixture."+fixture.ID, chance)
		}
	}
	for _, affix := range u.pack.Affixes.List {
		if affix.Weight > 0 {
			add(chance, "affix."+affix.ID)
		}
	}
}

// rewardOf stands for the loot of a creature, which one that is summoned does not drop.
func rewardOf(creature string) string { return creature + ".loot" }

// roots lists what is in play by itself.
func (u *usage) roots() []string {
	roots := []string{"element." + terrain.Blow, "element." + terrain.Step}
	for _, kind := range terrain.Standard() {
		roots = append(roots, "terrain."+kind.ID)
	}
	for _, stat := range u.pack.Stats.List {
		if !stat.Hidden {
			roots = append(roots, join(statKind, stat.ID))
		}
	}
	if u.pack.Delve != nil {
		roots = append(roots, u.definitions("boss", "feat", "kit", "title")...)
	}
	for _, m := range u.decoder.mentions {
		kind, _, _ := strings.Cut(m.from, ".")
		if _, idles := idleKinds[kind]; !idles {
			roots = append(roots, definitionAt(m.from))
		}
	}
	return roots
}

func (u *usage) definitions(kinds ...string) (all []string) {
	for _, kind := range kinds {
		for _, id := range u.decoder.ids[kind] {
			all = append(all, join(kind, id))
		}
	}
	return all
}

// spread marks a definition, and all that it brings into play.
func (u *usage) spread(definition string, marked map[string]bool) {
	if marked[definition] {
		return
	}
	marked[definition] = true
	for _, next := range u.brings[definition] {
		u.spread(next, marked)
	}
}

// warnOfIdle keeps quiet about what is out of play only because something else is: a
// creature that lives nowhere is one warning, whatever its abilities and loot.
func (u *usage) warnOfIdle() {
	idle, explained := u.definitions(slices.Sorted(maps.Keys(idleKinds))...), maps.Clone(u.inPlay)
	for !u.decoder.warnings.full() {
		idle = slices.DeleteFunc(idle, func(definition string) bool { return explained[definition] })
		if len(idle) == 0 {
			return
		}
		for _, definition := range u.heads(idle) {
			u.warnOf(definition)
			u.spread(definition, explained)
			u.spread(rewardOf(definition), explained)
		}
	}
}

// heads picks those of some definitions that none of the others brings into play. Where they
// all go round in circles, it picks one.
func (u *usage) heads(definitions []string) []string {
	follows := map[string]bool{}
	for _, definition := range definitions {
		for _, next := range slices.Concat(u.brings[definition], u.brings[rewardOf(definition)]) {
			follows[next] = follows[next] || next != definition
		}
	}
	heads := slices.DeleteFunc(slices.Clone(definitions), func(definition string) bool { return follows[definition] })
	if len(heads) == 0 {
		return definitions[:1]
	}
	return heads
}

func (u *usage) warnOf(definition string) {
	table, _, _ := strings.Cut(definition, ".")
	words := idleKinds[table]
	kind, message, mend := KindUnused, words.never, words.mend+", or remove it"
	if asker := u.asked[definition]; asker != "" {
		kind, message, mend = KindUnreachable, fmt.Sprintf("%s, though %s counts on it", words.never, asker), words.mend
	} else if u.decoder.extended[definition] {
		mend = "add abstract = true if it is only a parent"
	}
	if words.goods {
		kind = KindNeverDropped
	}
	u.warn(kind, definition, message, mend)
}

// warnOfUnasked finds the flags and keys that are given to no purpose.
func (u *usage) warnOfUnasked() {
	mentioned := map[string]bool{} // even by what is out of play, which has its own warning
	for _, m := range u.decoder.mentions {
		gives := m.use != useAsks && (strings.HasSuffix(m.from, ".flag") || strings.HasSuffix(m.from, ".key"))
		mentioned[m.to] = mentioned[m.to] || !gives
	}
	for _, flag := range u.definitions("flag") {
		if u.inPlay[flag] && !mentioned[flag] {
			u.warn(KindUnused, flag, "this flag is set, and nothing tests it", "use it in an if, or remove it")
		}
	}
	for _, key := range u.definitions("key") {
		if u.inPlay[key] && !mentioned[key] {
			u.warn(KindUnused, key, "this key opens nothing", "name it as the lock of a terrain or a fixture, or remove it")
		}
	}
}

// warnOfRoomFlags is for those that are a room's own, and so are no definitions.
func (u *usage) warnOfRoomFlags() {
	type roomFlag struct{ room, flag string }
	set, tested := map[roomFlag]bool{}, map[roomFlag]bool{}
	for _, m := range u.decoder.mentions {
		if key := (roomFlag{definitionAt(m.from), m.to}); m.use == useAsks {
			tested[key] = true
		} else {
			set[key] = true
		}
	}
	for _, room := range u.pack.Rooms.List {
		for i, flag := range room.Flags {
			key, path := roomFlag{"room." + room.ID, "flag." + flag}, fmt.Sprintf("room.%s.flags.%d", room.ID, i)
			if !tested[key] {
				u.warn(KindUnused, path, "none of the room's triggers tests this flag", "use it in an if, or remove it")
			} else if !set[key] {
				u.warn(KindUnreachable, path, "none of the room's triggers sets this flag, though one counts on it", idleKinds["flag"].mend)
			}
		}
	}
}

func (u *usage) warnOfChildless() {
	for _, kind := range u.decoder.root.keys {
		table := u.decoder.root.fields[kind]
		for _, id := range table.keys {
			if isAbstract(table.fields[id]) && !u.decoder.extended[join(kind, id)] {
				u.warn(KindUnused, join(kind, id), "this is abstract, and nothing extends it", "name it in an extends, or remove it")
			}
		}
	}
}

// warnOfUnwantedQuestItems finds those that loot holds back for ever, since they drop only
// for a player who needs them.
func (u *usage) warnOfUnwantedQuestItems() {
	wanted := map[string]bool{}
	for _, q := range u.pack.Quests.List {
		for _, o := range q.Objectives {
			wanted[o.Item] = wanted[o.Item] || o.Kind == quest.Collect
		}
	}
	for _, item := range u.pack.Items.List {
		if item.Quest && u.inPlay["item."+item.ID] && !wanted[item.ID] {
			u.warn(KindNeverDropped, "item."+item.ID+".quest", "this item drops only for those who need it, and no quest collects it",
				`give a quest an objective of kind "collect" for it, or remove this key`)
		}
	}
}

// warnOfHighLevels finds what waits for a level that nobody gets to.
func (u *usage) warnOfHighLevels() {
	if u.pack.Delve != nil { // a run raises levels by formulas, and has no last floor
		return
	}
	most := u.pack.Experience.MaxLevel
	check := func(path string, level int) {
		if level > most {
			u.warn(KindUnreachable, path, fmt.Sprintf("this needs level %d, and no player gets past level %d", level, most), "lower it, or raise experience.max_level")
		}
	}
	learns := func(path string, levels map[string]int) {
		for _, id := range slices.Sorted(maps.Keys(levels)) {
			check(path+".learns."+id, levels[id])
		}
	}
	learns("player", u.pack.Player.Learns)
	for _, calling := range u.pack.Callings.List {
		check("calling."+calling.ID+".level", calling.Level)
		if u.decoder.root.closest("calling." + calling.ID).fields["learns"] != nil {
			learns("calling."+calling.ID, calling.Learns)
		}
	}
	for _, boon := range u.pack.Boons.List {
		check("boon."+boon.ID+".level", boon.Level)
	}
	for _, item := range u.pack.Items.List {
		if item.Slot+item.Casts != "" {
			check("item."+item.ID+".level", item.Level)
		}
	}
	if u.pack.Companions != nil {
		check("companions.level", u.pack.Companions.Level)
	}
}
