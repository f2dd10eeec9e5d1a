package wire

// Quest is one quest, as it stands for a character.
type Quest struct {
	ID         string
	Name       string
	About      string
	State      QuestState
	Giver      string // whom to ask for it, or to return to; may be empty
	Objectives []Objective
	Reward     string // such as "40 XP, 15 gold, short sword"
	Tracked    bool
}

// QuestState is how far a character is with a quest.
type QuestState string

// The states.
const (
	QuestOffered  QuestState = "offered" // Accept starts it, beside its giver if it has one
	QuestActive   QuestState = "active"
	QuestComplete QuestState = "complete" // its giver has the reward waiting
	QuestDone     QuestState = "done"
)

// Objective is one thing that a quest asks.
type Objective struct {
	Text       string
	Have, Need int
}
