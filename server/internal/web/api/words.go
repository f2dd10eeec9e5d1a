package api

import (
	"strconv"

	"example.com/undercroft/game/wire"
)

// The protocol's words for wire's constants. They are spelt out even where the
// two agree, because these may never change and wire's may.
var (
	directions = map[wire.Dir]string{wire.North: "north", wire.East: "east", wire.South: "south", wire.West: "west"}
	actorKinds = map[wire.ActorKind]string{wire.Player: "player", wire.Creature: "creature", wire.Ally: "ally", wire.Fixture: "fixture"}
	dangers    = map[wire.Danger]string{
		wire.Harmless: "harmless", wire.Easy: "easy", wire.Even: "even", wire.Dangerous: "dangerous", wire.Deadly: "deadly",
	}
	marks = map[wire.Marks]string{
		wire.Dead: "dead", wire.InCombat: "in_combat", wire.Afflicted: "afflicted", wire.Boosted: "boosted",
		wire.Safe: "safe", wire.Away: "away", wire.Stunned: "stunned", wire.Rooted: "rooted", wire.Slowed: "slowed",
		wire.Mounted: "mounted", wire.Enraged: "enraged", wire.InParty: "in_party", wire.HasQuest: "has_quest",
		wire.Spent: "spent", wire.Ghostly: "ghost",
	}
	tones = map[wire.Tone]string{
		wire.Plain: "plain", wire.Good: "good", wire.Bad: "bad", wire.Warning: "warning",
		wire.Refused: "refused", wire.Speech: "speech", wire.System: "system",
	}
	channels = map[wire.Channel]string{
		wire.Nearby: "nearby", wire.ToParty: "party", wire.Everyone: "everyone", wire.Whisper: "whisper", wire.News: "news",
	}
	lootRules = map[wire.LootRule]string{
		wire.Personal: "personal", wire.NeedGreed: "need_greed", wire.RoundRobin: "round_robin", wire.MasterLoot: "master",
	}
	verdicts    = map[wire.Verdict]string{wire.Better: "better", wire.Worse: "worse", wire.Different: "different"}
	questStates = map[wire.QuestState]string{
		wire.QuestOffered: "offered", wire.QuestActive: "active", wire.QuestComplete: "complete", wire.QuestDone: "done",
	}
	useKinds = map[wire.UseKind]string{
		wire.UseHelpUp: "help_up", wire.UsePickUp: "pick_up", wire.UseStairsUp: "stairs_up", wire.UseStairsDown: "stairs_down",
		wire.UseTalk: "talk", wire.UseTrade: "trade", wire.UseFixture: "fixture", wire.UseRead: "read",
	}
	tiles = map[wire.Tile]byte{
		wire.Unknown: ' ', wire.Wall: '#', wire.Floor: '.', wire.Door: '+', wire.StairsUp: '<', wire.StairsDown: '>',
	}
)

func markWords(set wire.Marks) []string {
	words := []string{}
	for mark := wire.Marks(1); mark != 0; mark <<= 1 {
		if set.Has(mark) {
			words = append(words, marks[mark])
		}
	}
	return words
}

// millis is a moment on a zone's clock, or a length of time.
type millis int64

func ms(t wire.Tick) millis { return millis(t.Duration().Milliseconds()) }

// idText spells an id as a string, since JavaScript would round it as a number.
// Zero, which names nothing, is empty.
func idText[ID ~int64 | ~uint64](id ID) string {
	if id == 0 {
		return ""
	}
	return strconv.FormatUint(uint64(id), 10)
}

type point struct {
	X int `json:"x" about:"tiles east of the left edge"`
	Y int `json:"y" about:"tiles south of the top edge"`
}

func pointOf(p wire.Point) point { return point{p.X, p.Y} }

// each converts a list. The result is never nil, which would be marshalled as null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// optional converts what may be absent.
func optional[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}

// texts is a list of strings that is never marshalled as null.
func texts(list []string) []string { return append([]string{}, list...) }
