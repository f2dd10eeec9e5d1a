package kit

import "testing"

func TestAFieldNeitherReadsTheServersClipboardNorBlinks(t *testing.T) {
	f := NewField(10)
	if f.input.KeyMap.Paste.Enabled() || f.input.VirtualCursor() {
		t.Error("Ctrl-V or the blinking cursor is on")
	}
}
