package ecs_test

import (
	"bytes"
	"os"
	"testing"
)

// testdata/format1.tree is the export of a diamond. It is never written again.
func TestTheFirstFormatOfAnExportOpensWhole(t *testing.T) {
	r, made := newRealm(3), newRealm(0)
	top := must(r.Import(must(os.ReadFile("testdata/format1.tree"))))
	wantText(t, string(must(r.Export(top))), string(must(made.Export(made.diamond()))))
}

// The state is sealed, to reach the checks behind the checksum.
func FuzzAnExportIsRefusedOrImportedWhole(f *testing.F) {
	f.Add(diamondState())
	f.Add(`{"parts":{}}`)
	f.Fuzz(func(t *testing.T, state string) {
		r := newRealm(2)
		before := must(r.Hash())
		top, err := r.Import(seal(state))
		if err != nil {
			wantText(t, must(r.Hash()) == before, "true")
			return
		}
		export, other := must(r.Export(top)), newRealm(5)
		if again := must(other.Export(must(other.Import(export)))); !bytes.Equal(again, export) {
			t.Errorf("%s came back as %s", export, again)
		}
		must(0, newRealm(0).Restore(must(r.Snapshot())))
	})
}
