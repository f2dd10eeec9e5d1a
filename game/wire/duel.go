package wire

// AskDuel challenges a player in sight to a duel, and is answered by Done. The floor then
// says in the log what came of it. If they have challenged the asker, it is agreed.
type AskDuel struct{ Name string }

func (AskDuel) request() {}

// Duels is a player's part in those of a floor that allows them.
type Duels struct {
	Toll       int     `json:",omitzero"` // the percentage of their gold that a loser loses
	Challenger string  `json:",omitzero"` // who waits for their answer
	Rivals     []Rival `json:",omitzero"`
}

// Rival is a player whom one has agreed to fight.
type Rival struct {
	Name   string
	Begins Tick // when blows begin to count
}

// DuelTerms says what losing a duel costs, on a floor with some toll.
func DuelTerms(toll int, words *Vocabulary) string {
	if toll == 0 {
		return "Losing costs nothing."
	}
	return words.Textf("Losing costs %d%% of your {gold}.", toll)
}
