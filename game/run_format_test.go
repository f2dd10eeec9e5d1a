package game

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

// firstRun is a party's run on its second floor, with every field set. It is never written again.
const firstRun = "testdata/format1.run"

func TestTheFirstFormatOfARunOpensWholeAndGoesOn(t *testing.T) {
	run := released.Document[Run](t, firstRun)
	run.Outcome = "" // as it was a moment before
	ada, _ := openFloor(t, delvingPack(t), &run, 1, 1).Character(1)
	start := run.Members[0].Start
	if ada.Depth != 2 || ada.Gold != start.Gold || !reflect.DeepEqual(ada.Items, start.Items) || ada.Wounds < run.Members[0].Wounds {
		t.Errorf("she goes on as %+v, from %+v", ada, run.Members[0])
	}
}

func FuzzARunIsRefusedOrGoesOn(f *testing.F) {
	sample, err := os.ReadFile(firstRun)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sample)
	f.Add([]byte(`{"depth":1,"route":[{"allies":99999999999}],"members":[{"id":1,"start":{"id":1}}]}`))
	f.Add([]byte(`{"depth":1,"rank":-1,"boons":-9,"route":[{"boss":"x"}],"members":[{"id":1,"start":{"id":2,"level":-1}}]}`))
	pack := delvingPack(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		run := new(Run)
		if json.Unmarshal(data, run) != nil {
			return
		}
		if report := pack.Report(run.Abandoned()); report.Outcome == "" || len(report.Delvers) != len(run.Members) {
			t.Fatalf("it is closed with the report %+v", report)
		}
		zone, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Realm: "run", Depth: run.Depth, Copy: 1}, Run: run})
		if err != nil {
			return
		}
		for _, m := range run.Members {
			zone.Apply(Input{Kind: Join, Character: new(NewCharacter(m.ID, "ada"))})
			zone.Step()
			zone.View(m.ID)
		}
		if saved := zone.Apply(Input{Kind: Close}).Run; saved != nil && (saved.Depth != run.Depth || len(saved.Members) != len(run.Members)) {
			t.Fatalf("it is saved as %+v", saved)
		}
	})
}
