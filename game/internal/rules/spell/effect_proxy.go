package spell

// MaxProxyDepth is how many times one cast may lead to another.
const MaxProxyDepth = 3

var proxy = definition{
	needs: "ability",
	words: func(_ int, ability string) string { return "casts " + ability },
	plan: func(l landing) Action {
		if l.cast.Depth >= MaxProxyDepth {
			return nil
		}
		target, ability, depth := l.target.ID, l.Ability, l.cast.Depth+1
		return func(w World) { w.CastAt(target, ability, depth) }
	},
}
