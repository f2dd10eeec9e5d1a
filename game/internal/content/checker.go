package content

import "strings"

// checker is what a rule sees. Its pack may have other problems, so a rule must
// expect a name to lead to nil, and a refused value to be left at its default.
type checker struct {
	pack    *Pack
	decoder *decoder
}

// problem reports what is wrong at a path such as "ability.bite.effects.0.every".
// It points to where that value was written, or else to the nearest table that
// was. It says nothing of a value that is not sound.
func (c *checker) problem(path, message, suggestion string) {
	if c.sound(path) {
		c.decoder.report.about(c.decoder.root.closest(path), message, suggestion)
	}
}

// warn is problem for what does not keep a pack from loading.
func (c *checker) warn(kind Kind, path, message, suggestion string) {
	c.decoder.warnings.aboutAs(kind, c.decoder.root.closest(path), message, suggestion)
}

// sound reports whether the value at a path, and those of its keys that are
// given, are what the author wrote. A rule that reads values other than the one
// it complains of asks first, so that one mistake makes one problem.
func (c *checker) sound(path string, keys ...string) bool {
	for _, key := range keys {
		if c.decoder.flawed[join(path, key)] {
			return false
		}
	}
	for !c.decoder.flawed[path] {
		dot := strings.LastIndexByte(path, '.')
		if dot < 0 {
			return true
		}
		path = path[:dot]
	}
	return false
}

// whole reports whether the value at a path is sound, with all that is in it.
func (c *checker) whole(path string) bool {
	for flaw := range c.decoder.flawed {
		if strings.HasPrefix(flaw, path+".") {
			return false
		}
	}
	return c.sound(path)
}

// mayBeLost reports whether a word stands in text that could not be read. A rule
// asks before it says that a definition with that id, or of that kind, is missing.
func (c *checker) mayBeLost(word string) bool { return c.decoder.lost[word] }
