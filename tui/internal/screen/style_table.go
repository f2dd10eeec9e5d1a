package screen

// A style's number is its hue and attributes, if it is as plain as text and frames
// are. The other numbers are places in a grid's own table.
const (
	plainHueBits          = 3
	plainHues             = 1<<plainHueBits - 1
	plainAttrs            = styleKey(Bold | Dim | Reverse)
	plainStyles           = 64
	plainKeyBits styleKey = plainHues | plainAttrs<<attrShift

	tableSize = 256 - plainStyles
)

// styleTable numbers the styles that are on one grid. It is a hash table, and a
// style's place in it gives its number.
type styleTable struct {
	count, kept int // of keys: now, and after the last compacting
	keys        [tableSize]styleKey
}

// code returns a style's half of a code. If the table is full, the style loses all that is not plain.
func (t *styleTable) code(key styleKey) code {
	if key&^plainKeyBits == 0 {
		return plainCode(key)
	}
	const spread = 0x9e3779b1 // 2^32 over the golden ratio
	place := uint(uint64(uint32(key)*spread) * tableSize >> 32)
	for t.keys[place] != key {
		switch {
		case t.keys[place] != 0:
			place = (place + 1) % tableSize
		case t.count == tableSize-1: // one stays empty, to end every search
			return plainCode(key)
		default:
			t.keys[place] = key
			t.count++
		}
	}
	return code(plainStyles+place) << styleShift
}

func plainCode(key styleKey) code {
	return code(key&plainHues|key>>attrShift&plainAttrs<<plainHueBits) << styleShift
}

// key returns the style of a code.
func (t *styleTable) key(c code) styleKey {
	number := styleKey(c >> styleShift)
	if number < plainStyles {
		return number&plainHues | number>>plainHueBits<<attrShift
	}
	return t.keys[number-plainStyles]
}

// isPlain reports whether a code's style is the same on every grid.
func (c code) isPlain() bool { return c>>styleShift < plainStyles }

// compact makes room, if it is needed, by forgetting the styles that none of the
// codes has. It renumbers the rest.
func (t *styleTable) compact(codes []code) {
	const worthwhile = 16 // new styles
	if t.count < max(tableSize/2, t.kept+worthwhile) {
		return
	}
	old := *t
	*t = styleTable{}
	for i, c := range codes {
		if !c.isPlain() {
			codes[i] = c&^styleBits | t.code(old.key(c))
		}
	}
	t.kept = t.count
}
