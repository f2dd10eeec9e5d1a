package content

import "fmt"

// packFormat goes up when a key changes its meaning. A new key needs no new format,
// since an older release names it as unknown. A pack that names no format is of the first.
const packFormat = 1

// checkFormat refuses a pack that was written for a later release. It comes
// before all other checks, whose complaints about new keys would mislead.
func checkFormat(root *node) error {
	game := root.fields["game"]
	if game == nil {
		return nil
	}
	if n := game.fields["format"]; n != nil && n.form == formInteger && n.integer() > packFormat {
		return fatal(n.at, fmt.Sprintf("the pack is in format %s, and this release reads up to %d", n, packFormat), "upgrade Undercroft")
	}
	return nil
}
