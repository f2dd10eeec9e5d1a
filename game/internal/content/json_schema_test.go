package content

import (
	"encoding/json"
	"io/fs"
	"os"
	"reflect"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/pelletier/go-toml/v2"
)

// printedSchema is the schema as an editor has it: read back from its text.
var printedSchema = sync.OnceValues(func() (*jsonschema.Resolved, error) {
	text, err := json.Marshal(JSONSchema())
	if err != nil {
		return nil, err
	}
	schema := new(jsonschema.Schema)
	if err := json.Unmarshal(text, schema); err != nil {
		return nil, err
	}
	return schema.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
})

func validate(t *testing.T, text string) error {
	t.Helper()
	schema, err := printedSchema()
	if err != nil {
		t.Fatal(err)
	}
	document := map[string]any{}
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return schema.Validate(document)
}

func TestEachFileOfOurPacksFitsTheSchema(t *testing.T) {
	for _, files := range []fs.FS{Builtin(), os.DirFS("../../../cmd/undercroft/testdata/derelict"), os.DirFS("../../../cmd/undercroft/games"), os.DirFS("../systemtest")} {
		sources, err := Read(files)
		if err != nil || len(sources) == 0 {
			t.Fatalf("%d files, %v", len(sources), err)
		}
		for name, text := range sources {
			if err := validate(t, text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheSchemaTakesAFileThatHasOnlyPartOfADefinition(t *testing.T) {
	sources := Sources{
		"base.toml":  least,
		"empty.toml": "",
		"kinds.toml": "[creature.beast]\nabstract = true\ncolor = 'RED'\npace = '1m0.5s'\n[creature.rat]\nextends = ['beast']\nname = 'rat'",
		"heirs.toml": "[creature.mouse]\nextends = 'rat'\n[creature.rat.stats]\nmight = 1\n[terrain.wall]\ncolor = '#AbCdEf'",
		"kick.toml":  "[ability.kick]\nname = 'Kick'\ncooldown = '0'",
		"more.toml":  "[[ability.kick.effects]]\nkind = 'damage'\namount = 3",
	}
	mustLoad(t, sources)
	for name, text := range sources {
		if err := validate(t, text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheSchemaRefusesWhatTheLoaderDoes(t *testing.T) {
	const rat, kick = "[creature.rat]\nname = 'rat'\n", "[ability.kick]\nname = 'Kick'\n"
	for _, c := range []struct{ start, good, bad string }{
		{"", rat, "[creatures.rat]"},
		{"", rat, "[creature.Rat]\nname = 'rat'"},
		{rat, "level = 2", "levle = 2"},
		{rat, "level = 2", "level = '2'"},
		{rat, "level = 999", "level = 1000"},
		{rat, "level = 1", "level = 0"},
		{rat, "pace = '2s'", "pace = 2"},
		{rat, "pace = '2s'", "pace = '2'"},
		{rat, "rank = 'elite'", "rank = 'elit'"},
		{rat, "color = 'teal'", "color = 'tael'"},
		{rat, "glyph = 'r'", "glyph = 'rr'"},
		{rat, "flies = true", "flies = 'true'"},
		{rat, "abilities = ['hit']", "abilities = 'hit'"},
		{rat, "stats = { might = 1 }", "stats = { might = 'x' }"},
		{rat, "triggers = [{ on = 'time', every = '1s', ability = 'hit' }]", "triggers = [{ on = 'time', ability = 'hit' }]"},
		{rat, "triggers = [{ on = 'hit', with = ['hit'], ability = 'hit' }]", "triggers = [{ on = 'hurt', with = ['hit'], ability = 'hit' }]"},
		{rat, "triggers = [{ on = 'hurt', do = [{ kind = 'taunt', after = '1s' }] }]", "triggers = [{ on = 'hurt', do = [{ kind = 'taunt', every = '1s' }] }]"},
		{kick, "effects = [{ kind = 'damage', amount = 1 }]", "effects = []"},
		{kick, "effects = [{ kind = 'damage', amount = 'might' }]", "effects = [{ kind = 'damage' }]"},
		{kick, "effects = [{ kind = 'damage', amount = 1 }]", "effects = [{ amount = 1 }]"},
		{kick, "effects = [{ kind = 'damage', amount = 1 }]", "effects = [{ kind = 'damage', amount = 1.5 }]"},
		{kick, "effects = [{ kind = 'stun', duration = '1s' }]", "effects = [{ kind = 'stun', duration = '1s', amount = 1 }]"},
		{kick + "effects = [{ kind = 'taunt' }]\n", "area = { shape = 'circle', radius = 1 }", "area = { shape = 'circle', radius = 1, angle = 90 }"},
	} {
		mustLoad(t, with(c.start+c.good))
		if err := validate(t, c.start+c.good); err != nil {
			t.Errorf("the schema refuses %s: %v", c.good, err)
		}
		if _, err := with(c.start + c.bad).Load(); err == nil {
			t.Errorf("the loader takes %s", c.bad)
		}
		if validate(t, c.start+c.bad) == nil {
			t.Errorf("the schema takes %s", c.bad)
		}
	}
}

func TestEveryKeyIsDescribed(t *testing.T) {
	walkSchema(reflect.TypeFor[Pack](), map[reflect.Type]bool{}, func(f field, inner reflect.Type) {
		if f.doc == "" && f.of == "" { // options are described by the extension that they belong to
			t.Errorf("the key %s, a %v, has no doc tag", f.key, inner)
		}
	})
}
