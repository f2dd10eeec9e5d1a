package trigger

// Requires lists the facts that plainly must not be zero for the condition to hold. A nil one requires none.
func (c *Condition) Requires() (facts []Fact) {
	if c == nil {
		return nil
	}
	for _, fact := range c.Facts {
		if c.failsWith(fact, 0) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// FailsWith reports whether the condition plainly cannot hold while a flag has a value. A nil one always can.
func (c *Condition) FailsWith(flag string, value int) bool {
	return c != nil && c.failsWith(Fact{Kind: FlagValue, Name: flag}, value)
}

func (c *Condition) failsWith(fact Fact, value int) bool {
	return c.Formula.ZeroWith(func(i int) (int, bool) { return value, c.Facts[i] == fact })
}
