package content

import "testing"

const (
	mossAndBlaze = `[element.heat]; [terrain.moss]; name = "moss"; glyph = ","; on.heat = { becomes = "blaze" }; ` +
		`[terrain.blaze]; name = "blaze"; glyph = "^"; lasts = "1s"; `
	tar = `[terrain.tar]; name = "tar"; glyph = "~"; `
)

func TestTerrainThatFeedsItselfOrCannotActGetsItsLineAndAMend(t *testing.T) {
	for more, want := range map[string]string{
		mossAndBlaze + `then = "moss"; gives = "heat"`: `x.toml:13: …feed itself for ever: moss, blaze; let it end`,
		mossAndBlaze + `then = "blaze"`:                `x.toml:13: …feed itself for ever: blaze;`,
		tar + `every = "1s"; casts = "more"; [ability.more]; name = "More"; effects = [{ kind = "terrain", terrain = "tar" }]`: `x.toml:8: …for ever: tar;`,
		tar + `on.shock = { casts = "zap" }; [ability.zap]; name = "Zap"; effects = [{ kind = "element", element = "shock" }]`: `x.toml:7: …for ever: tar;`,
		tar + `on.fier = { becomes = "floor" }`: `x.toml:7: …did you mean "fire"?`,
		tar + `on.fire = { duration = "1s" }`:   `x.toml:7: …add becomes`,
		tar + `drifts = 1`:                      `x.toml:7: …drift for ever; add lasts`,
		tar + `then = "floor"`:                  `x.toml:7: …add lasts`,
		tar + `every = "2s"`:                    `x.toml:7: …add casts`,
		tar + `pit = true`:                      `x.toml:7: …add blocks_steps = true`,
		tar + `casts = "pool_shock"`:            `x.toml:7: …add harmful = true`,
		`ground = "fire"`:                       `x.toml:4: …could not be reached without harm`,
	} {
		t.Run(more, func(t *testing.T) {
			_, err := withMarsh(t, more)
			wantLines(t, err, want)
		})
	}
}

func TestTerrainMayGrowBackIfItDoesNotLightItself(t *testing.T) {
	if _, err := withMarsh(t, mossAndBlaze+`then = "moss"`); err != nil {
		t.Error(err)
	}
}
