package social

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
)

const (
	commandWithin  = 5 * time.Second
	maxOutputLines = 8
)

// Commands lists the /commands that the program has added.
func (svc *Service) Commands() (all []wire.ChatCommand) {
	for _, c := range svc.cfg.Commands {
		all = append(all, wire.ChatCommand{Name: c.Name, Args: c.Args, About: c.About})
	}
	return all
}

// UseCommand runs one of them, at the price of a line of chat.
func (p *Presence) UseCommand(ctx context.Context, use wire.UseCommand) (wire.CommandOutput, error) {
	if err := p.spend(talking); err != nil {
		return wire.CommandOutput{}, err
	}
	all := p.service.cfg.Commands
	i := slices.IndexFunc(all, func(c hook.ChatCommand) bool { return strings.EqualFold(c.Name, use.Name) })
	if i < 0 {
		return wire.CommandOutput{}, &wire.Refusal{Code: wire.RefusedNoSuchThing, Missing: true, Reason: "There is no /" + sanitize(use.Name, maxNameShown) + "."}
	}
	text, err := cleanText(use.Text)
	if err != nil {
		return wire.CommandOutput{}, err
	}
	command, call := all[i], hook.ChatCall{Player: p.Player(), Text: text}
	var reply hook.ChatReply
	err = p.service.callouts.Run(ctx, p.self.Account, "/"+command.Name, func(ctx context.Context) (err error) {
		reply, err = command.Run(ctx, call)
		return err
	})
	if err != nil {
		return wire.CommandOutput{}, cleanRefusal(err, command)
	}
	if aloud := sanitize(reply.Aloud, wire.MaxChat); aloud != "" {
		p.conn.Say(wire.Chat{Channel: wire.News, From: p.self.Name, Text: sanitize(p.self.Name+" "+aloud, wire.MaxChat)})
	}
	return wire.CommandOutput{Lines: outputLines(reply.Text)}, nil
}

// cleanRefusal makes a command's own refusal safe to show.
func cleanRefusal(err error, command hook.ChatCommand) error {
	own, ok := errors.AsType[*wire.Refusal](err)
	if !ok {
		return err
	}
	refusal := wire.Refusal{Code: own.Code, Reason: sanitize(own.Reason, wire.MaxChat), Misuse: own.Misuse, Missing: own.Missing}
	if own.Misuse {
		refusal.Reason = strings.TrimSpace(refusal.Reason + " Usage: /" + command.Name + " " + command.Args)
	}
	return &refusal
}

func outputLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if clean := sanitize(line, wire.MaxChat); clean != "" {
			lines = append(lines, clean)
		}
		if len(lines) == maxOutputLines {
			break
		}
	}
	return lines
}

// Player is the presence's character, as a program's hooks know it.
func (p *Presence) Player() hook.Player {
	zone, _ := p.conn.Zone()
	return hook.Player{ID: p.self.ID, Name: p.self.Name, Zone: zone}
}
