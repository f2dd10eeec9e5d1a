package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAWorldRefusesAnotherGameUnlessToldToTakeIt(t *testing.T) {
	t.Parallel()
	data := stoppedWorld(t, "ada")
	refusesToServe(t, "--switch-pack swarm", "--data", data, "--content", "testdata/swarm")
	refusesToServe(t, "--switch-pack swarm", "--data", data, "--content", "testdata/swarm", "--switch-pack", "hive")
	servesWorldOf(t, "ada", data, "--content", "testdata/swarm", "--switch-pack", "swarm")
	servesWorldOf(t, "ada", data, "--content", "testdata/swarm")
	refusesToServe(t, "--switch-pack undercroft", "--data", data)
}

func TestAWorldOfTheFirstFormatTakesTheBuiltInPackWithoutAWord(t *testing.T) {
	t.Parallel()
	data := copyOf(t, stoppedWorld(t, "bob"), false)
	sample, err := os.ReadFile("../../server/internal/store/testdata/format1.db")
	check(t, err)
	check(t, os.WriteFile(databaseIn(data), sample, 0o600))
	server := rig.StartIn(t, data)
	server.Stop(syscall.SIGTERM)
	if strings.Contains(server.Log(), "WARN") {
		t.Error("it warned")
	}
	refusesToServe(t, "another game", "--data", data, "--content", "testdata/swarm")
}

func TestAReloadRefusesAnotherGameAndWarnsOfANewTitle(t *testing.T) {
	t.Parallel()
	dir := swarmWith(t, "")
	s, file := addAdmin(t, rig.Start(t, "--content", dir)), filepath.Join(dir, "game.toml")
	text, err := os.ReadFile(file)
	check(t, err)
	become := func(id, title string) {
		s.write(file, strings.NewReplacer(`id = "swarm"`, id, `"Swarm"`, `"`+title+`"`).Replace(string(text)))
	}
	become(`id = "Hive!"`, "Hive")
	s.expect(keyOf("root"), "reload", 1, "not a valid id")
	become(`id = "hive"`, "Hive")
	s.expect(keyOf("root"), "reload", 1, "Nothing was changed", "--switch-pack hive")
	s.do("reload --switch-pack hive", "Reloaded Hive")
	s.Restart(syscall.SIGTERM)

	become("", "Nest")
	s.do("reload", `title has changed from "Hive" to "Nest"`)
	become("", "Den")
	s.Restart(syscall.SIGTERM)
	s.WaitLog("title has changed")
	become(`id = "swarm"`, "Den")
	s.expect(keyOf("root"), "reload", 1, "another game")
}

func TestANodeWithAnotherGameNeitherJoinsNorChangesTheWorld(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t)
	first := cluster.Add("all")
	refusesToServe(t, "another game", cluster.Flags("--content", "testdata/swarm")...)
	refusesToServe(t, "stop every node", cluster.Flags("--content", "testdata/swarm", "--switch-pack", "swarm")...)
	first.Stop(syscall.SIGTERM)
	refusesToServe(t, "another game", cluster.Flags("--content", "testdata/swarm")...)
}

func TestAWorldFromBeforeIDsIsNotMarkedByAStartWithTheWrongPack(t *testing.T) {
	s, _ := startKeep(t)
	s.Stop(syscall.SIGTERM)
	db := database(t, s.Data, "rw")
	_, err := db.Exec(`UPDATE characters SET record = json_remove(record, '$.floors');
		DELETE FROM settings WHERE name IN ('first outline', 'pack title')`)
	check(t, err)
	check(t, db.Close())

	refusesToServe(t, "--switch-pack undercroft", "--data", s.Data) // --content is forgotten
	wrong := rig.StartIn(t, s.Data, "--content", "testdata/derelict")
	wrong.WaitLog("none of the abilities")
	wrong.Stop(syscall.SIGTERM)

	s.Resume()
	s.Connect("ada", withKey("ada")).WaitFor("D2 ")
}
