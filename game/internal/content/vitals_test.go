package content

import "testing"

func TestAVitalThatCouldNeverActGetsItsLineAndAMend(t *testing.T) {
	const (
		runes = `[vital.runes]; name = "Runes"; max = 2; `
		ash   = `; [ability.ash]; name = "Ash"; effects = [{ kind = "note", vital = "runes", note = "Ash" }]`
	)
	for more, want := range map[string]string{
		runes + `starts_empty = true` + ash:                                                     `x.toml:10: …"runes" holds no notes; give it sequences`,
		runes + `sequences = [{ orders = ["Ash ash"], ability = "ash" }]` + ash:                 `x.toml:7: …no ability adds the note "ash"`,
		runes + `sequences = [{ orders = [" "], ability = "ash" }]` + ash:                       `x.toml:7: …has no notes`,
		runes + `overflow = "ash"; sequences = [{ orders = ["Ash *"], ability = "ash" }]` + ash: `x.toml:7: …starts afresh`,
		tar + `only = "players"; harmful = true`:                                                `x.toml:7: …remove harmful`,
	} {
		t.Run(more, func(t *testing.T) {
			_, err := withMarsh(t, more)
			wantLines(t, err, want)
		})
	}
}
