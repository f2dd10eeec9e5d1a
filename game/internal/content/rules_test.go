package content

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	ogre = "[creature.ogre]\nname = 'ogre'\n"
	lair = "[floor.lair]\nname = 'Lair'\ndepth = 2\nwidth = 40\nheight = 40\nboss = 'ogre'\n"
)

// ability defines one that does damage, with its further keys from line 4 on.
func ability(id, keys string) string {
	return fmt.Sprintf("[ability.%s]\nname = 'A'\neffects = [{ kind = 'damage', amount = 1 }]\n%s\n", id, keys)
}

func caster(id, effect string) string {
	return fmt.Sprintf("[ability.%s]\nname = 'A'\neffects = [{ %s }]\n", id, effect)
}

func slam(castTime string) string {
	return ability("slam", "cast_time = '"+castTime+"'\narea = { shape = 'square', radius = 2 }")
}

func TestTelegraphMustLastForTheWalkOutAndAReaction(t *testing.T) {
	const user = ogre + "abilities = ['slam']\n"
	mustLoad(t, with(slam("900ms")+user))
	wantProblems(t, with(slam("850ms")+user), `x.toml:4: ability.slam.cast_time: …on open floor…2 x 150ms…at least "900ms"`)
	wantProblems(t, with(ability("slam", "area = { shape = 'circle', radius = 1 }")+user), `x.toml:1: …cannot escape this area in 0s…"750ms"`)
	wantProblems(t, with(slam("900ms")+user+"[player]\npace = '300ms'"), `x.toml:4: …at least "1.2s"`)
}

func TestBossTelegraphMustBeEscapableFromTheArenasCorners(t *testing.T) {
	for _, fight := range []string{
		"phases = [{ abilities = ['slam'] }]",
		"phases = [{ timed = [{ ability = 'slam', every = '5s' }] }]",
		"phases = [{ script = 'echo', script_ability = 'slam' }]",
		"phases = [{}]\nenrage = 'slam'\nenrage_after = '1m'",
		"phases = [{ adds = [{ creature = 'imp' }] }]\n[creature.imp]\nname = 'imp'\nabilities = ['slam']",
	} {
		boss := lair + ogre + "[creature.ogre.encounter]\n" + fight
		wantProblems(t, with(slam("900ms")+boss), `x.toml:4: …arena of side 11…5 x 150ms…at least "1.35s"`)
		mustLoad(t, with(slam("1350ms")+boss))
	}
	flood := ability("flood", "cast_time = '1m'\narea = { shape = 'square', radius = 5 }")
	wantProblems(t, with(flood+lair+ogre+"encounter.phases = [{ abilities = ['flood'] }]"), "x.toml:5: …no safe tile")
}

func TestOnlyWhatAHostileCanReachMustBeEscapable(t *testing.T) {
	imp := slam("0s") + "[creature.imp]\nname = 'imp'\nabilities = ['relay']\n" +
		caster("relay", "kind = 'proxy', ability = 'slam'") + caster("call", "kind = 'summon', creature = 'imp', amount = 1")
	mustLoad(t, with(slam("0s")))
	mustLoad(t, with(imp+"[player.learns]\ncall = 2"))
	mustLoad(t, with(slam("0s")+"aim = 'self'\nfriendly = true\n"+ogre+"abilities = ['slam']"))
	wantProblems(t, with(imp+ogre+"abilities = ['call']"), "x.toml:4: …cannot escape")
	wantProblems(t, with(imp+"[[floor.top.dwellers]]\ncreature = 'imp'"), "x.toml:4: …cannot escape")
}

func TestProxiesMayGoToTheLimitAndNoFurther(t *testing.T) {
	to := func(id, next string) string { return caster(id, "kind = 'proxy', ability = '"+next+"'") }
	chain := to("b", "c") + to("c", "d") + to("d", "hit")
	mustLoad(t, with(chain))
	wantProblems(t, with(to("a", "b")+chain), "x.toml:3: …a -> b -> c -> d -> hit")
	wantProblems(t, with(to("a", "b")+to("b", "a")), "x.toml:3: …a -> b -> a -> b -> a")
}

func TestSenselessDefinitionMakesOneProblem(t *testing.T) {
	const disc, fight = "\narea = { shape = 'circle', radius = 1 }", ogre + "[creature.ogre.encounter]\n"
	glyph := func(g string) string { return "[fixture.f]\nname = 'F'\nglyph = '" + g + "'" }
	for _, c := range []struct{ text, want string }{
		{ability("a", "area = { shape = 'ring', inner = 2, radius = 2 }"), "x.toml:4: …ring has no tile"},
		{ability("a", "area = { shape = 'circle', radius = 0 }"), "x.toml:4: …circle has no tile"},
		{ability("a", "area = { shape = 'ring', radius = 0 }"), "x.toml:4: …inner is missing"},
		{ability("a", "at_target = true"), "x.toml:4: …no area"},
		{ability("a", "friendly = true"), "x.toml:4: …only an area"},
		{ability("a", "at_target = true\naim = 'ahead'"+disc), "x.toml:4: …has no target"},
		{ability("a", "friendly = true"+disc), "x.toml:4: …should not need an enemy"},
		{ability("a", "aim = 'fallen'"+disc), "x.toml:5: …add friendly"},
		{ability("a", "range = 0"), "x.toml:4: …never shares"},
		{ability("a", "min_range = 2"), "x.toml:4: …at least 2 and at most 1"},
		{ability("a", "min_range = 2\nrange = 9"), "x.toml:5: …too large"},
		{ability("a", "aim = 'ahead'"), "x.toml:4: …on the caster"},
		{caster("a", "kind = 'revive', amount = 50"), `x.toml:1: …aim = "fallen"`},
		{"[player]\nrevive = 'hit'", "x.toml:2: …revives nobody"},
		{"[stat.gap]\nname = 'G'", "x.toml:1: …already has a meaning"},
		{ogre + "keep_away = 2", "x.toml:3: …make reach at least 3"},
		{ogre + "stats.might = 0", "x.toml:3: …health works out at 0"},
		{fight + "phases = [{ below = 50 }]", "x.toml:4: …begins with the fight"},
		{fight + "phases = [{}, { below = 30 },\n{ below = 60 }]", "x.toml:5: …begins at 30%"},
		{fight + "phases = [{}, {}]", "x.toml:4: …begins at 100%"},
		{fight + "phases = [{ script = 'echo' }]", "x.toml:4: …add script_ability"},
		{fight + "phases = [{ script_ability = 'hit' }]", "x.toml:4: …only a script"},
		{fight + "phases = [{ script = 'echo', script_ability = 'hit' }]", "x.toml:4: …has no area"},
		{fight + "phases = [{}]\nenrage = 'hit'", "x.toml:5: …add enrage_after"},
		{fight + "phases = [{}]\nenrage_after = '1m'", "x.toml:5: …add enrage,"},
		{lair + ogre, "x.toml:6: …has no encounter"},
		{lair + "dwellers = [{ creature = 'ogre' }]\n" + fight + "phases = [{}]", "x.toml:7: …is the boss of lair"},
		{glyph("a"), "x.toml:3: …cannot stand for"},
		{glyph("@"), "x.toml:3: …cannot stand for"},
		{glyph(">"), "x.toml:3: …cannot stand for"},
		{glyph("†"), "x.toml:3: …cannot stand for"},
	} {
		wantProblems(t, with(c.text), c.want)
	}
	mustLoad(t, with(glyph("&")))
}

func TestPlayerHasHealthAtEveryLevel(t *testing.T) {
	wantProblems(t, Sources{"base.toml": strings.Replace(least, "base = 4", "base = 4\nper_level = -1", 1)}, "base.toml:12: …level 5 would have 0 health")
}

func TestCopiedFileMakesOneProblem(t *testing.T) {
	wantProblems(t, Sources{"game.toml": least, "game - Copy.toml": least},
		"game.toml:2: game.title and 6 more are defined both here and in game - Copy.toml; if one file is a copy")
}

func TestFileSavedAsTextGetsAHint(t *testing.T) {
	_, err := Read(fstest.MapFS{"mine/leech.toml.txt": {}, "notes.txt": {}, "old.toml.txt.bak": {}})
	wantLines(t, err, "mine/leech.toml.txt: …rename it leech.toml,")
}
