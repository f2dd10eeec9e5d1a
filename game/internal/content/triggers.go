package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

const (
	// longestBar is how long a trigger may block a way that was drawn open.
	longestBar = 60 * wire.Second
	// maxStepTiles is on how many tiles one effect of a trigger may work.
	maxStepTiles = 64
)

// owner is a definition that has triggers.
type owner struct {
	path     string // such as "room.crypt"
	name     string // what logs call its effects
	kind     trigger.Owner
	triggers []trigger.Trigger
	drawing  *mapgen.Drawing // of a place
	room     *Room
	creature *Creature
	fixture  *Fixture
	dialogue *dialogue.Dialogue
	quest    *quest.Quest
}

// owners lists all the definitions that may have triggers.
func (p *Pack) owners() (all []owner) {
	for _, item := range p.Items.List {
		all = append(all, owner{path: "item." + item.ID, name: item.Name, kind: trigger.Fighter, triggers: item.Triggers})
	}
	for _, affix := range p.Affixes.List {
		all = append(all, owner{path: "affix." + affix.ID, name: affix.Title(), kind: trigger.Fighter, triggers: affix.Triggers})
	}
	for _, calling := range p.Callings.List {
		all = append(all, owner{path: "calling." + calling.ID, name: calling.Name, kind: trigger.Fighter, triggers: calling.Triggers})
	}
	for _, boon := range p.Boons.List {
		all = append(all, owner{path: "boon." + boon.ID, name: boon.Name, kind: trigger.Fighter, triggers: boon.Triggers})
	}
	for _, c := range p.Creatures.List {
		all = append(all, owner{path: "creature." + c.ID, name: c.Name, kind: trigger.Fighter, triggers: c.Triggers, creature: c})
	}
	for _, f := range p.Fixtures.List {
		all = append(all, owner{path: "fixture." + f.ID, name: f.Name, kind: trigger.Fixture, triggers: f.Triggers, fixture: f})
	}
	for _, r := range p.Rooms.List {
		all = append(all, owner{path: "room." + r.ID, name: r.Name, kind: trigger.Place, triggers: r.Triggers, drawing: &r.Drawing, room: r})
	}
	for _, f := range p.layouts() {
		all = append(all, owner{path: f.path(), name: f.Name, kind: trigger.Place, triggers: f.Triggers, drawing: &f.Drawing})
	}
	for _, m := range p.Modifiers.List {
		path := "modifier." + m.ID
		all = append(all,
			owner{path: path, name: m.Name, kind: trigger.Place, triggers: m.Triggers, drawing: new(mapgen.Drawing)},
			owner{path: path + ".players", name: m.Name, kind: trigger.Fighter, triggers: m.Players.Triggers})
		for i, change := range m.Creatures {
			path := fmt.Sprintf("%s.creatures.%d", path, i)
			all = append(all, owner{path: path, name: m.Name, kind: trigger.Fighter, triggers: change.Triggers, creature: &Creature{ID: path}})
		}
	}
	return append(all, p.storyOwners()...)
}

// ofPlayers reports whether the owner is part of a build: gear, a calling or a boon.
func (o *owner) ofPlayers() bool { return o.kind == trigger.Fighter && o.creature == nil }

// countSigns says on how many tiles each sign of a drawing stands.
func countSigns(drawing *mapgen.Drawing) map[string]int {
	tiles := map[string]int{}
	for _, sign := range drawing.Rows.Signs() {
		tiles[sign]++
	}
	for sign, meaning := range drawing.Legend {
		if meaning != nil && meaning.Elsewhere {
			tiles[sign] = 1
		}
	}
	return tiles
}

// FlagName is what a zone calls one of the room's own flags.
func (r *Room) FlagName(flag string) string { return r.ID + "/" + flag }

// triggersCanFire checks every trigger, and makes it ready: it gets its id, its
// condition, and an ability for each of its effects.
func triggersCanFire(c *checker) {
	c.pack.Triggers = map[string]*trigger.Trigger{}
	marks := c.pack.marks()
	for _, o := range c.pack.owners() {
		if len(o.triggers) == 0 {
			continue
		}
		s := scope{checker: c, owner: o, marks: marks}
		s.findSigns()
		for i := range o.triggers {
			t := &o.triggers[i]
			t.ID = cmp.Or(t.ID, fmt.Sprintf("%s.triggers.%d", o.path, i))
			c.pack.Triggers[t.ID] = t
			if c.whole(t.ID) && !c.decoder.report.full() {
				s.prepare(t)
			}
			if t.On == trigger.Time && o.ofPlayers() {
				c.pack.TimesPlayers = true
			}
		}
	}
}

// scope is what the triggers of one owner may name.
type scope struct {
	*checker
	owner
	drawings []*mapgen.Drawing // in which its signs may be
	tiles    map[string]int    // by sign, in whichever has the most
	marks    map[string]bool
}

func (s *scope) findSigns() {
	if s.owner.drawing != nil {
		s.drawings = []*mapgen.Drawing{s.owner.drawing}
	} else if s.creature != nil && namesSigns(s.triggers) {
		s.drawings = s.pack.homesOf(s.creature.ID)
	} else if s.dialogue != nil && namesSigns(s.triggers) {
		s.drawings = s.pack.stagesOf(s.dialogue)
	}
	s.tiles = map[string]int{}
	for _, drawing := range s.drawings {
		for sign, tiles := range countSigns(drawing) {
			s.tiles[sign] = max(s.tiles[sign], tiles)
		}
	}
}

// meets is the kinds of owner whose occasions this one has.
func (o *owner) meets() trigger.Owner {
	if o.creature != nil {
		return o.kind | trigger.Creature
	}
	return o.kind
}

func (s *scope) prepare(t *trigger.Trigger) {
	if met := s.meets().Occasions(); !slices.Contains(met, string(t.On)) {
		kind, _, _ := strings.Cut(s.path, ".")
		s.problem(t.ID+".on", fmt.Sprintf("no %s meets the occasion %q", kind, t.On), "use one of "+strings.Join(met, ", "))
	}
	if t.Ability == "" && len(t.Do) == 0 && s.dialogue == nil && s.quest == nil {
		s.problem(t.ID, "this trigger does nothing", "add do, with a list of effects, or ability")
	}
	s.checkSign(t.ID+".at", t.At)
	s.checkScript(t)
	t.Flag = s.resolveFlag(t.ID+".flag", t.Flag)
	t.Condition = s.condition(t.ID+".if", t.If)
	for i := range t.Do {
		s.prepareStep(fmt.Sprintf("%s.do.%d", t.ID, i), t, &t.Do[i])
	}
}

func (s *scope) prepareStep(path string, t *trigger.Trigger, step *trigger.Step) {
	s.checkEffect(path, &step.Effect)
	s.checkPlace(path+".at", t, step.At)
	s.checkMemory(path, step)
	s.nameParty(step)
	if tiles := s.tiles[step.At]; tiles > maxStepTiles {
		s.problem(path+".at", fmt.Sprintf("the sign %q is on %d tiles, and an effect reaches at most %d", step.At, tiles, maxStepTiles), "draw it on fewer")
	}
	s.checkBar(path, t, step)
	step.Flag = s.resolveFlag(path+".flag", step.Flag)
	if step.Has(spell.Narrative) && step.At != "" {
		s.problem(path+".at", fmt.Sprintf("%q happens once, and on no tile", step.Kind), "remove this")
	}
	if step.Has(spell.OnCaster) && step.At != "" && s.kind == trigger.Fighter {
		s.problem(path+".at", fmt.Sprintf("%q works where its caster stands, and on no other tile", step.Kind), `remove this; to put creatures on tiles, use kind = "spawn"`)
	}
	step.Replaces = step.Replaces || trigger.IsSign(step.At) // a sign means that very tile
	if step.Ability != "" && step.At != "" {
		step.Casts = step.Ability
		return
	}
	// It is found by its id, like any other, but is not listed: no definition can name it.
	step.Casts = path
	if s.pack.Abilities.ByID == nil { // the pack is refused for that
		return
	}
	s.pack.Abilities.ByID[path] = &spell.Ability{
		ID: path, Name: s.name, Aim: spell.AtEnemy, Implicit: true, Effects: []spell.Effect{step.Effect},
		Unblockable: s.ofPlayers(), // or else an ally's guard would stop a kindness
	}
}

// signFault says what is wrong with naming a sign, if anything.
func (s *scope) signFault(sign string) (what, mend string) {
	switch {
	case sign == "" || s.tiles[sign] > 0 || !s.sound(s.path, "map", "legend"):
		return "", ""
	case s.owner.drawing == nil && !s.drawingsAreSound(): // it may be in the one that could not be read
		return "", ""
	case len(s.tiles) == 0 && s.creature != nil:
		return fmt.Sprintf("the creature lives in no drawing in which to find the sign %q", sign), "place it in a drawn room, or make it the boss of a drawn floor"
	case len(s.tiles) == 0 && s.dialogue != nil:
		return fmt.Sprintf("the speaker stands in no drawing in which to find the sign %q", sign), "place it by the legend of a drawn room or floor"
	case len(s.tiles) == 0:
		return fmt.Sprintf("there is no drawing here in which to find the sign %q", sign), "remove it, or move the trigger to a drawn room"
	}
	return fmt.Sprintf("the sign %q is not in the drawing", sign), "draw it, or use one of " + strings.Join(slices.Sorted(maps.Keys(s.tiles)), " ")
}

func (c *checker) drawingsAreSound() bool {
	flawed := func(path string) bool { return !c.sound(path, "map", "legend") }
	return !slices.ContainsFunc(c.pack.layouts(), func(f *Floor) bool { return flawed(f.path()) }) &&
		!slices.ContainsFunc(c.pack.Rooms.List, func(r *Room) bool { return flawed("room." + r.ID) })
}

func (s *scope) checkSign(path, sign string) {
	if what, mend := s.signFault(sign); what != "" {
		s.problem(path, what, mend)
	}
}

// findFlag gives the name by which zones know a flag, or else says how to mend the mention.
func (s *scope) findFlag(flag string) (name, mend string) {
	known, define := s.decoder.ids["flag"], fmt.Sprintf(`define [flag.%s], with scope = "character" if each character has their own`, flag)
	if s.room != nil {
		if slices.Contains(s.room.Flags, flag) {
			return s.room.FlagName(flag), ""
		}
		known, define = slices.Concat(s.room.Flags, known), "add it to the room's flags, or "+define
	}
	switch {
	case s.pack.Flags.Get(flag) != nil || s.mayBeLost(flag) || !s.whole(s.path+".flags"):
		return flag, ""
	case nearest(flag, known) != "":
		return "", suggest(flag, known)
	}
	return "", define
}

func (s *scope) resolveFlag(path, flag string) string {
	if flag == "" {
		return ""
	}
	name, mend := s.findFlag(flag)
	if mend != "" {
		s.problem(path, fmt.Sprintf("there is no flag %q", flag), mend)
	}
	return name
}

// checkBar keeps one player from shutting another in or out for long.
func (s *scope) checkBar(path string, t *trigger.Trigger, step *trigger.Step) {
	drawnOpen := func(d *mapgen.Drawing) bool { return countSigns(d)[step.At] > 0 && !s.pack.barsAt(d, step.At) }
	if s.tiles[step.At] == 0 || !s.pack.bars(step.Terrain) || !slices.ContainsFunc(s.drawings, drawnOpen) {
		return
	}
	switch {
	case step.Duration == 0 || step.Duration > longestBar:
		s.problem(path, "this shuts a way that is drawn open, and could lock other players out", `give it a duration of at most "1m"`)
	case !t.Once && t.Gap() < step.Duration+wire.Second:
		s.problem(t.ID, "this could be fired again and again to keep a way shut", "add once = true, or a cooldown a second longer than the duration")
	}
}

// bars reports whether a kind of terrain stops someone who has no key.
func (p *Pack) bars(id string) bool {
	kind := p.Terrains.Get(id)
	return kind != nil && (kind.BlocksSteps || kind.Lock != "")
}

func (p *Pack) barsAt(d *mapgen.Drawing, sign string) bool {
	terrain := d.Meaning(sign).Terrain
	return p.bars(terrain) || terrain == "" && sign == "#"
}

// flagsCanBeNamed keeps to flags that a formula can mention.
func flagsCanBeNamed(c *checker) {
	check := func(path, flag string) {
		if !validID.MatchString(flag) || !readsAsName(flag) {
			c.problem(path, fmt.Sprintf("a formula would not take %q for a flag", flag), "use another word, of lower-case letters, digits and _, that starts with a letter")
		}
	}
	for _, flag := range c.pack.Flags.List {
		if validID.MatchString(flag.ID) {
			check("flag."+flag.ID, flag.ID)
		}
	}
	for _, room := range c.pack.Rooms.List {
		for i, flag := range room.Flags {
			check(fmt.Sprintf("room.%s.flags.%d", room.ID, i), flag)
		}
	}
	for _, a := range c.pack.Abilities.List {
		s := scope{checker: c, owner: owner{path: "ability." + a.ID}}
		for i, effect := range a.Effects {
			s.resolveFlag(fmt.Sprintf("ability.%s.effects.%d.flag", a.ID, i), effect.Flag)
		}
	}
}

// noteWhatOpens tells generators which signs of each drawing open which others,
// and which give keys, so that they can see that every lock can be passed.
func noteWhatOpens(c *checker) {
	for _, o := range c.pack.owners() {
		if o.drawing == nil || !c.whole(o.path) {
			continue
		}
		for i := range o.triggers {
			for _, sign := range o.causes(&o.triggers[i], map[string]bool{}) {
				c.pack.noteOpenings(o.meaningOf(sign), o.triggers[i].Do)
			}
		}
	}
}

func (p *Pack) noteOpenings(cause *mapgen.Sign, steps []trigger.Step) {
	for _, step := range steps {
		if step.Key != "" {
			cause.Keys = append(cause.Keys, step.Key)
		}
		if step.Terrain != "" && step.At != "" && !p.bars(step.Terrain) && !slices.Contains(cause.Opens, step.At) {
			cause.Opens = append(cause.Opens, step.At)
		}
	}
}

// causes lists the signs at which a trigger can be set off, through flags too.
// Plain ground stands for the place as a whole.
func (o *owner) causes(t *trigger.Trigger, followed map[string]bool) (signs []string) {
	if t.On != trigger.Changed {
		return []string{cmp.Or(t.At, ".")}
	}
	if followed[t.Flag] {
		return nil
	}
	followed[t.Flag] = true
	for i := range o.triggers {
		if o.triggers[i].Sets(t.Flag) {
			signs = append(signs, o.causes(&o.triggers[i], followed)...)
		}
	}
	return signs
}

// meaningOf is a sign's entry in the legend, which a standard sign gets if need be.
func (o *owner) meaningOf(sign string) *mapgen.Sign {
	if o.drawing.Legend == nil {
		o.drawing.Legend = map[string]*mapgen.Sign{}
	}
	if o.drawing.Legend[sign] == nil {
		o.drawing.Legend[sign] = new(o.drawing.Meaning(sign))
	}
	return o.drawing.Legend[sign]
}
