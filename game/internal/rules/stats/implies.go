package stats

// ZeroWith reports whether some known values plainly make the formula zero, whatever the others are.
func (f *Formula) ZeroWith(known func(index int) (value int, ok bool)) bool {
	value, certain := f.root.settle(known)
	return certain && value == 0
}

// Constant is the value of a formula that needs neither names nor dice, and whether it is one. A nil one is zero.
func (f *Formula) Constant() (value int, fixed bool) {
	if f == nil {
		return 0, true
	}
	settled, fixed := f.root.settle(func(int) (int, bool) { return 0, false })
	return int(settled), fixed
}

// settle is eval with only some of the values. It reports whether they decide the result.
func (t *term) settle(known func(int) (int, bool)) (value int64, certain bool) {
	switch t.op {
	case "number":
		return int64(t.value), true
	case "name":
		value, ok := known(t.value)
		return bound(int64(value)), ok
	}
	var args [3]int64
	certain = t.op != "roll"
	for i := range t.args {
		arg, ok := t.args[i].settle(known)
		switch {
		case ok && t.op == "and" && arg == 0:
			return 0, true
		case ok && t.op == "or" && arg != 0:
			return 1, true
		}
		args[i], certain = arg, certain && ok
	}
	return bound(operate(t.op, args[0], args[1], args[2], nil)), certain
}
