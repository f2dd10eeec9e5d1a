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
	GiverID    string `json:",omitzero"` // the Lore.ID of Giver

	Daily    bool     `json:",omitzero"` // it can be done again after each midnight, UTC
	Outcome  string   `json:",omitzero"` // how it ended, in a sentence, if it could end in several ways
	Excludes []string `json:",omitzero"` // the names of the quests that taking it closes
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

	// Kind is what counts. Subject is the id of the creature, item, fixture, ability
	// or token that it must be done to, and Depth is where. Without them, any will do.
	Kind    ObjectiveKind `json:",omitzero"`
	Subject string        `json:",omitzero"`
	Depth   int           `json:",omitzero"`
}

// ObjectiveKind is what an objective counts, as packs spell it.
type ObjectiveKind string

// The kinds of objective.
const (
	ObjectiveKill    ObjectiveKind = "kill"
	ObjectiveCollect ObjectiveKind = "collect" // see Lore.QuestItems
	ObjectiveReach   ObjectiveKind = "reach"
	ObjectiveTalk    ObjectiveKind = "talk"
	ObjectiveUse     ObjectiveKind = "use"
	ObjectiveCast    ObjectiveKind = "cast"
	ObjectiveDodge   ObjectiveKind = "dodge"
	ObjectiveCredit  ObjectiveKind = "credit" // see Effect.Token
)
