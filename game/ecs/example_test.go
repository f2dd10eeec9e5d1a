package ecs_test

import (
	"fmt"
	"log"
	"slices"

	"example.com/undercroft/game/ecs"
)

type (
	Name   string
	Health struct{ Points int }
	Armour struct{ Rating int }
	Ghost  struct{}
)

func ExampleQuery() {
	w := ecs.NewWorld(ecs.Config{})
	names := ecs.Register[Name](w, "name")
	health := ecs.Register[Health](w, "health")
	armour := ecs.Register[Armour](w, "armour")
	ghosts := ecs.Register[Ghost](w, "ghost")
	knight, shade, statue := w.Spawn(), w.Spawn(), w.Spawn()
	names.Add(knight, "knight")
	health.Add(knight, Health{9})
	armour.Add(knight, Armour{2})
	names.Add(shade, "shade")
	health.Add(shade, Health{4})
	ghosts.Add(shade, Ghost{})
	names.Add(statue, "statue")
	armour.Add(statue, Armour{5})

	solid := w.Query(health).Without(ghosts).Or(armour)
	for _, c := range ecs.Select(solid, names, health) { // health is optional here
		fmt.Println(*c.A, c.B)
	}
	other, _ := solid.In(ecs.Except(knight)).One()
	fmt.Println(*names.Get(other), solid.In(ecs.Only()).Exists())
	for _, c := range ecs.Join(health, armour) {
		fmt.Println(c.A.Points + c.B.Rating)
	}
	// Output:
	// knight &{9}
	// statue <nil>
	// statue false
	// 11
}

func ExampleWorld_Link() {
	w := ecs.NewWorld(ecs.Config{})
	hero, bag, coin := w.Spawn(), w.Spawn(), w.Spawn()
	fmt.Println(w.Link(hero, bag), w.Link(bag, coin))
	fmt.Println(w.Link(coin, hero))
	fmt.Println(slices.Equal(slices.Collect(w.Query().In(ecs.AncestorsOf(coin)).All()), []ecs.Entity{bag, hero}))

	twin := w.CloneTree(hero)
	w.DespawnTree(hero)
	fmt.Println(w.Alive(coin), w.Query().In(ecs.DescendantsOf(twin)).Count())
	// Output:
	// <nil> <nil>
	// ecs: the link would make an entity its own ancestor
	// true
	// false 2
}

func ExampleWorld_Tagged() {
	type Poison struct{}
	type Spell struct{}
	w := ecs.NewWorld(ecs.Config{})
	poisons := ecs.Register[Poison](w, "poison", "harmful")
	spells := ecs.Register[Spell](w, "spell", "magic")
	hero := w.Spawn()
	poisons.Add(hero, Poison{})
	spells.Add(hero, Spell{}, "harmful") // this one is a curse

	for e, c := range w.Tagged(ecs.Only(hero), "harmful", "magic") {
		fmt.Println("dispelled", c.Name(), c.Remove(e))
	}
	// Output: dispelled spell true
}

func ExampleWorld_AddConcurrent() {
	w := ecs.NewWorld(ecs.Config{Workers: 4})
	x := ecs.NewResource(w, "x", 1)
	writesX := []ecs.Access{x}
	w.AddConcurrent(ecs.Concurrent{Name: "A", Writes: writesX, Run: func(t *ecs.Task) { *x.Write(t) += 2 }})
	w.AddConcurrent(ecs.Concurrent{Name: "B", Writes: writesX, Run: func(t *ecs.Task) { *x.Write(t) *= 10 }})
	w.AddConcurrent(ecs.Concurrent{
		Name: "C",
		If:   func() bool { return w.Len() == 0 },
		Run:  func(t *ecs.Task) { t.Defer(func() { w.Spawn() }) },
	})
	w.Step()
	w.Step()
	fmt.Println(w.Batches(), *x.Get(), w.Len())
	// Output: [[A C] [B]] 320 1
}

func ExampleEvents_HandleKeyed() {
	type Score struct{ Points int }
	type Death struct{ Helpers []ecs.Entity }
	type Credit struct{ Player ecs.Entity }
	w := ecs.NewWorld(ecs.Config{Workers: 4})
	scores := ecs.Register[Score](w, "score")
	deaths, credits := ecs.NewEvents[Death](w, "deaths"), ecs.NewEvents[Credit](w, "credits")
	deaths.Handle(func(d Death) {
		for _, player := range d.Helpers {
			credits.Send(Credit{player})
		}
	})
	credits.HandleKeyed(ecs.Keyed[Credit]{
		Name:   "score",
		Key:    func(c Credit) ecs.Entity { return c.Player },
		Writes: []ecs.Component{scores},
		Run:    func(t *ecs.Task, c Credit) { scores.Writer(t).Get(c.Player).Points += 10 },
	})

	a, b := w.Spawn(), w.Spawn()
	scores.Add(a, Score{})
	scores.Add(b, Score{})
	deaths.Send(Death{[]ecs.Entity{a, b}})
	deaths.Send(Death{[]ecs.Entity{a}})
	w.Dispatch()
	fmt.Println(scores.Get(a).Points, scores.Get(b).Points)
	// Output: 20 10
}

func ExampleAspects() {
	type Blow struct{ Force int }
	w := ecs.NewWorld(ecs.Config{})
	ghosts := ecs.Register[Ghost](w, "ghost")
	armour := ecs.Register[Armour](w, "armour")
	health := ecs.Register[Health](w, "health")
	blows := ecs.NewAspects[Blow](w)
	ecs.On(blows, ghosts, func(ecs.Entity, *Ghost, *Blow) ecs.Verdict { return ecs.Halt })
	ecs.On(blows, armour, func(_ ecs.Entity, a *Armour, b *Blow) ecs.Verdict {
		b.Force -= a.Rating
		return ecs.Continue
	})
	ecs.On(blows, health, func(_ ecs.Entity, h *Health, b *Blow) ecs.Verdict {
		h.Points -= b.Force
		return ecs.Continue
	})

	knight := w.Spawn()
	health.Add(knight, Health{10})
	armour.Add(knight, Armour{2})
	blows.Send(knight, Blow{5})
	ghosts.Add(knight, Ghost{})
	_, verdict := blows.Send(knight, Blow{5})
	fmt.Println(health.Get(knight).Points, verdict == ecs.Halt)
	// Output: 7 true
}

func ExampleTimers() {
	w := ecs.NewWorld(ecs.Config{})
	timers := ecs.NewTimers[string](w, "effects")
	hero := w.Spawn()
	burn := timers.Repeat(hero, 3, 3, "burn")
	timers.Start(hero, 6, "cast")
	timers.Advance(7, func(t ecs.Timer[string]) { fmt.Println(t.Due, t.Payload) })
	fmt.Println(timers.Remaining(burn))
	w.Despawn(hero)
	fmt.Println(timers.Remaining(burn))
	// Output:
	// 3 burn
	// 6 burn
	// 6 cast
	// 2 true
	// 0 false
}

func ExamplePrefabs() {
	type Body struct {
		Legs int
		Size int `toml:"bulk"`
	}
	type table = map[string]any
	schema := ecs.Schema{StructTag: "toml"}
	ecs.Declare[Body](&schema, "body")
	templates := []ecs.Template{
		{Name: "rat", Fields: table{"body": table{"legs": 4, "bulk": 1}}},
		{Name: "giant rat", Parents: []string{"rat"}, Fields: table{"body": table{"bulk": 3}}},
	}
	prefabs, err := schema.Compile(templates)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ecs.Resolved[Body](prefabs, "giant rat", "body"))

	w := ecs.NewWorld(ecs.Config{})
	bodies := ecs.Register[Body](w, "body")
	rat, err := prefabs.Spawn(w, "rat")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(*bodies.Get(rat))

	_, err = schema.Compile([]ecs.Template{{Name: "bat", Parents: []string{"bird"}, Fields: table{"body": table{"wings": 2}}}})
	fmt.Println(err)
	// Output:
	// {4 3} true
	// {4 1}
	// template "bat": there is no parent named "bird"
	// template "bat": body.wings: unknown field; the fields here are ["bulk" "legs"]
}

func ExamplePrefabs_SpawnWith() {
	type Body struct{ Legs, Size int }
	type table = map[string]any
	var schema ecs.Schema
	ecs.Declare[Body](&schema, "body")
	prefabs, err := schema.Compile([]ecs.Template{{Name: "rat", Fields: table{"body": table{"legs": 4, "size": 1}}}})
	if err != nil {
		log.Fatal(err)
	}
	w := ecs.NewWorld(ecs.Config{})
	bodies := ecs.Register[Body](w, "body")

	lame, err := prefabs.SpawnWith(w, "rat", table{"body": table{"legs": 3}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(*bodies.Get(lame))
	_, err = prefabs.SpawnWith(w, "rat", table{"body": table{"size": "huge"}})
	fmt.Println(err)
	// Output:
	// {3 1}
	// template "rat": body.size: want a whole number, not "huge"
}

func ExampleState() {
	w := ecs.NewWorld(ecs.Config{})
	mode := ecs.NewState(w, "mode", "lobby")
	mode.OnEnter("lobby", ecs.System{Name: "welcome", Run: func() { fmt.Println("waiting") }})
	mode.OnEnter("match", ecs.System{Name: "deal", Run: func() { fmt.Println("cards dealt") }})
	mode.OnExit("match", ecs.System{Name: "score", Run: func() { fmt.Println("scores added") }})
	w.AddSystem(ecs.FrameStart, ecs.System{Name: "play", If: mode.In("match"), Run: func() { fmt.Println("a turn") }})

	w.Step()
	mode.Set("match")
	w.Step()
	w.Step()
	mode.Set("lobby")
	w.Step()
	// Output:
	// waiting
	// cards dealt
	// a turn
	// a turn
	// scores added
	// waiting
}

// Observers keep an index right, however an entity comes or goes.
func ExampleStore_OnAdd() {
	w := ecs.NewWorld(ecs.Config{})
	names := ecs.Register[Name](w, "name")
	byName := map[Name]ecs.Entity{}
	names.OnAdd(func(e ecs.Entity, name Name) { byName[name] = e })
	names.OnRemove(func(_ ecs.Entity, name Name) { delete(byName, name) })

	squire, page := w.Spawn(), w.Spawn()
	names.Add(squire, "squire")
	names.Add(page, "page")
	fmt.Println(byName)
	names.Add(squire, "knight")
	w.Despawn(page)
	fmt.Println(byName)
	// Output:
	// map[page:2 squire:1]
	// map[knight:1]
}

func ExampleProject() {
	w := ecs.NewWorld(ecs.Config{})
	health := ecs.Register[Health](w, "health")
	bars := ecs.Project(w.Query(health), func(e ecs.Entity) (tens int, visible bool) {
		return health.Get(e).Points / 10, true
	})
	tell := func(when string) {
		if delta, changed := bars.Poll(); changed {
			fmt.Printf("%s: %+v\n", when, delta)
		}
	}

	troll := w.Spawn()
	health.Add(troll, Health{35})
	tell("arrival")
	health.Get(troll).Points -= 2
	tell("scratch")
	health.Get(troll).Points -= 20
	tell("wound")
	w.Despawn(troll)
	tell("death")
	// Output:
	// arrival: {Added:[{Entity:1 Value:3}] Changed:[] Removed:[]}
	// wound: {Added:[] Changed:[{Entity:1 Value:1}] Removed:[]}
	// death: {Added:[] Changed:[] Removed:[1]}
}

func ExampleWorld_Export() {
	type Fighter struct{ Weapon, Foe ecs.Entity }
	cave := ecs.NewWorld(ecs.Config{})
	troll, hero, sword := cave.Spawn(), cave.Spawn(), cave.Spawn()
	ecs.Register[Fighter](cave, "fighter").Add(hero, Fighter{Weapon: sword, Foe: troll})
	ecs.Register[Name](cave, "name").Add(sword, "sword")
	if err := cave.Link(hero, sword); err != nil {
		log.Fatal(err)
	}
	export, err := cave.Export(hero)
	if err != nil {
		log.Fatal(err)
	}

	town := ecs.NewWorld(ecs.Config{})
	fighters, names := ecs.Register[Fighter](town, "fighter"), ecs.Register[Name](town, "name")
	hero, err = town.Import(export)
	if err != nil {
		log.Fatal(err)
	}
	f := fighters.Get(hero) // the sword has come along, and the troll has not
	fmt.Println(*names.Get(f.Weapon), town.Parent(f.Weapon) == hero, f.Foe)
	// Output: sword true 0
}

func ExampleWorld_Snapshot() {
	w := ecs.NewWorld(ecs.Config{})
	health := ecs.Register[Health](w, "health")
	hero := w.Spawn()
	health.Add(hero, Health{10})
	snapshot, err := w.Snapshot()
	if err != nil {
		log.Fatal(err)
	}

	w.Despawn(hero)
	if err := w.Restore(snapshot); err != nil {
		log.Fatal(err)
	}
	components, err := w.Inspect(hero)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", components)
	// Output: map[health:{"Points":10}]
}
