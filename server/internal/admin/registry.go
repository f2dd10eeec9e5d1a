package admin

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// command is one entry of the registry. Its usage line is also its grammar: see parse.
type command struct {
	name, args, about string
	role              wire.Role
	effect            effect
	run               func(*call) (wire.Report, error)
}

// effect is what a command does to the server, and so how much care it takes.
type effect uint8

const (
	readOnly    effect = iota
	revealing          // changes nothing, but shows personal data, so its use goes in the audit log
	mutating           // goes in the audit log
	destructive        // and the console asks first
)

func registry() []command {
	const mod, admin = wire.Moderator, wire.Admin
	return []command{
		{"status", "", "show how the server is doing", mod, readOnly, (*call).status},
		{"players", "[SEARCH] [--all]", "list who is online, or with --all the rest too", mod, readOnly, (*call).players},
		{"inspect", "NAME", "show a character, its goods and its account", mod, readOnly, (*call).inspect},
		{"history", "NAME|ID [--limit N]", "list where a character's goods, or one item, came from and went", mod, revealing, (*call).history},
		{"watch", "NAME", "show what a player sees", mod, mutating, (*call).watch},
		{"teleport", "NAME DEPTH|ZONE|NAME [--at X,Y]", "move a player to a floor, or to another player", admin, mutating, (*call).teleport},
		{"give", "NAME ITEM|gold [COUNT]", "hand a player items or gold, or mail them", admin, mutating, (*call).give},
		{"items", "[SEARCH]", "list the ids that give takes", admin, readOnly, (*call).items},
		{"reports", "[close] [ID] [TEXT] [--all]", "list players' reports, read one, or close it", mod, revealing, (*call).reports},
		{"kick", "NAME [REASON]", "disconnect a player, who may come back", mod, destructive, (*call).kick},
		{"mute", "NAME [REASON] [--for TIME] [--close-reports]", "keep an account from chatting, inviting and watching", mod, destructive, (*call).mute},
		{"unmute", "NAME|#ID", "lift a mute", mod, mutating, (*call).unmute},
		{"mutes", "", "list the mutes in force", mod, readOnly, (*call).mutes},
		{"ban", "NAME|KEY|RANGE [REASON] [--for TIME] [--close-reports]", "keep out an account, a key or addresses", mod, destructive, (*call).ban},
		{"unban", "NAME|KEY|RANGE|#ID", "lift a ban", mod, mutating, (*call).unban},
		{"bans", "", "list the bans in force", mod, readOnly, (*call).bans},
		{"rename", "OLD NEW", "give a character another name, and keep the old one from it", mod, destructive, (*call).rename},
		{"recover", "NAME", "make a one-time code for someone who has lost every key", admin, destructive, (*call).recoverAccount},
		{"export", "NAME", "print all that is kept of a person, as JSON", admin, revealing, (*call).export},
		{"erase", "NAME", "delete a person's account, with all its characters, for good", admin, destructive, (*call).erase},
		{"zones", "", "list the zones that are loaded", mod, readOnly, (*call).zones},
		{"map", "ZONE", "draw a zone, and list what stands in it", mod, readOnly, (*call).chart},
		{"events", "ZONE [TOPIC...] [--for TIME]", "collect a zone's raw events for a few seconds", admin, readOnly, (*call).events},
		{"entity", "ZONE ID", "show an entity's components", admin, readOnly, (*call).entity},
		{"spawn", "ZONE|NAME CREATURE [COUNT] [--at X,Y]", "make creatures in a zone, or beside a player", admin, mutating, (*call).spawn},
		{"creatures", "[SEARCH]", "list the ids that spawn takes", admin, readOnly, (*call).creatures},
		{"restart", "ZONE", "make a zone afresh, keeping its players", admin, destructive, (*call).restart},
		{"replay", "ZONE", "save a zone's replay on the server", admin, mutating, (*call).replay},
		{"coverage", "", "count the effects that have run, by kind", admin, readOnly, (*call).coverage},
		{"announce", "TEXT [--at WHEN] [--zone NAME] [--in TIME] [--every TIME]", "tell every player something, now or later", mod, mutating, (*call).announce},
		{"announcements", "[cancel] [ID]", "list the announcements that wait, or cancel one", mod, readOnly, (*call).announcements},
		{"motd", "[TEXT] [--clear]", "show or set the message of the day", mod, mutating, (*call).motd},
		{"rules", "[add|set|remove] [N] [TEXT]", "list the rules; an admin may change them", mod, mutating, (*call).rules},
		{"private", "[on|off] [TEXT] [--keep-players]", "let in only guests; TEXT is for those refused", admin, destructive, (*call).private},
		{"invite", "[TEXT] [--uses N] [--for TIME]", "make a code for a private server; TEXT is a note", admin, mutating, (*call).invite},
		{"uninvite", "ID|CODE [--guests]", "end an invitation; --guests puts out its users", admin, destructive, (*call).uninvite},
		{"invites", "", "list the invitations", admin, readOnly, (*call).invites},
		{"allow", "NAME|KEY [TEXT]", "put an account or a key on a private server's list", admin, mutating, (*call).allow},
		{"disallow", "NAME|KEY|#ID...", "take one off the list", admin, destructive, (*call).disallow},
		{"allowed", "[SEARCH]", "list who may enter a private server", admin, readOnly, (*call).allowed},
		{"maintenance", "on|off [REASON]", "keep out all who have no role, or let them in", admin, destructive, (*call).maintenance},
		{"shutdown", "TIME|now|cancel [REASON]", "stop the server after a countdown", admin, destructive, (*call).shutdown},
		{"reload", "[--switch-pack ID]", "load the content pack again; nobody is dropped", admin, destructive, (*call).reload},
		{"audit", "[SEARCH] [--limit N]", "list what admins have done, the latest first", admin, readOnly, (*call).audit},
		{"whoami", "", "show your key and role", wire.NoRole, readOnly, (*call).whoami},
		{"help", "[COMMAND]", "list these commands", mod, readOnly, (*call).help},
	}
}

func (svc *Service) lookUp(name string) (command, error) {
	all := svc.commands
	if i := slices.IndexFunc(all, func(c command) bool { return strings.EqualFold(c.name, name) }); i >= 0 {
		return all[i], nil
	}
	return command{}, &wire.Refusal{Code: wire.RefusedInvalid, Misuse: true, Reason: fmt.Sprintf(`There is no admin command %q. Try "admin help".`, clip(name, 40))}
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }
