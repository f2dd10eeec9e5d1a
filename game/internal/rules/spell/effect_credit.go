package spell

// questCredit has no label: it is bookkeeping, which the quest explains.
var questCredit = definition{
	needs: "token", traits: OnCaster,
	plan: func(l landing) Action {
		token := l.Token
		return func(w World) { w.Credit(token) }
	},
}
