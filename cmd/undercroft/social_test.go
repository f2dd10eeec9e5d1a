package main

import (
	"regexp"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func enterLine(c *rig.Client, line string) { c.Press(rig.Enter + line + rig.Enter) }

func formParty(leader, member *rig.Client, name string) {
	enterLine(leader, "/invite "+name)
	member.WaitFor("invites you")
	member.Press("p" + rig.Enter)
	leader.WaitFor("PARTY")
	member.WaitFor("PARTY")
}

func TestEachChannelReachesItsOwnListeners(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob, cyd := server.Join("Ada"), server.Join("Bob"), server.Join("Cyd")
	formParty(ada, bob, "Bob")

	enterLine(ada, "hello 世界")
	cyd.WaitFor("<Ada> hello 世界")
	enterLine(ada, "/p party secret")
	bob.WaitFor("[party] <Ada> party secret")
	enterLine(ada, "/w Bob whispered secret")
	bob.WaitFor("[from Ada] whispered secret")
	ada.WaitFor("[to Bob] whispered secret")
	enterLine(bob, "/r kept")
	ada.WaitFor("[from Bob] kept")
	enterLine(bob, "/all good evening")
	if s := cyd.WaitFor("[all] <Bob> good evening"); s.Contains("secret") {
		t.Errorf("Cyd overheard:\n%s", s)
	}
}

func TestAnIgnoredPlayerIsNotHeard(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob, cyd := server.Join("Ada"), server.Join("Bob"), server.Join("Cyd")
	enterLine(ada, "/ignore Bob")
	ada.WaitFor("You ignore Bob")
	enterLine(bob, "/all buy my gold")
	bob.WaitFor("<Bob> buy my gold")
	enterLine(cyd, "/all no thanks") // once Ada has this, Bob's line has passed her
	ada.WaitFor("<Cyd> no thanks")
	enterLine(ada, "/unignore Bob")
	ada.WaitFor("You no longer ignore Bob")
	enterLine(bob, "/all sorry")
	if s := ada.WaitFor("<Bob> sorry"); s.Contains("buy my gold") {
		t.Errorf("Ada heard Bob while ignoring him:\n%s", s)
	}
}

func TestAPartyShowsHealthUntilItIsLeft(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob := server.Join("Ada"), server.Join("Bob")
	formParty(ada, bob, "Bob")
	health := regexp.MustCompile(`@b Bob +\d+/\d+`)
	ada.Wait("Bob's health", func(s rig.Screen) bool { return health.MatchString(s.String()) })
	enterLine(bob, "/leave")
	ada.Wait("the party to end", func(s rig.Screen) bool { return !s.Contains("PARTY") })
}

func TestAWatcherFollowsUntilTheWatchedForbidsIt(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob := server.Join("Ada"), server.Join("Bob")
	home := ada.Screen().Position()
	enterLine(ada, "/watch Bob")
	ada.WaitFor("@a Ada")
	bob.Step(rig.East)
	if s := ada.WaitFor("@a@<"); !s.Contains("WATCHING Bob") || s.Position() != home {
		t.Errorf("the watcher's screen lacks its mark or her own position:\n%s", s)
	}
	enterLine(bob, "/watchers off")
	ada.Wait("the watching to end", func(s rig.Screen) bool { return !s.Contains("WATCHING") })
	ada.Step(rig.South)
}
