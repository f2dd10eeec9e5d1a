package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestABotGoesBackToASpeakerWhomAFightKeptItFromHearing(t *testing.T) {
	v := draw("#&@f.>#")
	v.Talk = &wire.Talk{Speaker: fixtureID, Turn: 1, Topic: 1}
	b := shown(Config{}, v)
	b.atlas.here.fixtures[0].known = true
	b.Observe(wire.Update{View: draw("#&@..>#")})
	if got, _ := next(t, b); got != move(wire.West) {
		t.Errorf("it does %+v, %s", got, b.Doing())
	}
}
