package spell

// riders is the effects that add to the hit of the one at an index: a plain damage is
// joined by those right after it that depend on a keyword or a vital. So they make one
// number on the screen, and one occasion for triggers.
func (a *Ability) riders(i int) []Effect {
	base, end := &a.Effects[i], i+1
	if base.Kind != damageKind || base.varies() {
		return nil
	}
	for end < len(a.Effects) && a.Effects[end].Kind == damageKind && a.Effects[end].varies() && a.Effects[end].OnSelf == base.OnSelf {
		end++
	}
	return a.Effects[i+1 : end]
}

func (e *Effect) varies() bool { return e.Test != Test{} || e.ScaledBy != "" }

// riding lists, as they meet the target, those of the effect's riders whose tests pass.
func (l landing) riding() (all []landing) {
	for i := range l.riders {
		if rider := &l.riders[i]; rider.Passes(l.caster, l.target) {
			next := l
			next.Effect, next.riders = rider, nil
			all = append(all, next)
		}
	}
	return all
}
