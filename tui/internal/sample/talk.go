package sample

import "example.com/undercroft/game/wire"

// Talking is Laden, in a conversation with the host of MerchantVisit.
func Talking() *wire.View {
	v := Laden()
	v.Talk = &wire.Talk{Speaker: 9, Turn: 7, Topic: 1, Says: "What brings you here?", Choices: []wire.Choice{
		{Number: 0, Text: "I am looking for a man who came this way last winter."},
		{Number: 2, Text: "The best room.", Price: "900 gold", Gold: 900, Locked: true},
		{Number: 3, Text: "A drink.", Price: "5 gold", Gold: 5},
	}}
	return v
}
