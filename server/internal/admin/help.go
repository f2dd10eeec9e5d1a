package admin

import "example.com/undercroft/game/wire"

// Commands lists the commands.
func (sess *Session) Commands() (wire.Manual, error) {
	m, err := sess.authorize(wire.Moderator)
	if err != nil {
		return wire.Manual{}, err
	}
	manual := wire.Manual{Role: m.role}
	for _, c := range sess.service.commands {
		manual.Commands = append(manual.Commands, wire.Usage{Name: c.name, Args: c.args, About: c.about, Role: c.role, Destructive: c.effect == destructive})
	}
	return manual, nil
}

// asHelp turns the usual ways of asking for help into the command.
func asHelp(args []string) []string {
	asks := func(arg string) bool { return arg == "--help" || arg == "-h" }
	switch {
	case len(args) == 0 || asks(args[0]):
		return []string{"help"}
	case len(args) > 1 && asks(args[1]):
		return []string{"help", args[0]}
	}
	return args
}

func (c *call) help() (wire.Report, error) {
	shown := c.session.service.commands
	if len(c.words) > 0 {
		one, err := c.session.service.lookUp(c.words[0])
		if err != nil {
			return wire.Report{}, err
		}
		shown = []command{one}
	}
	t := newTable("commands", "command role about")
	for _, cmd := range shown {
		t.add(textCell(cmd.usage()), textCell(cmd.role.String()), textCell(cmd.about))
	}
	report := t.report()
	report.Text = "A ZONE is depth.copy, as in 2.1, or crypt-2.1 in a branch. A TIME is such as 90s, 30m, 12h or 7d.\nA WHEN is such as 18:00 or 2030-01-31T18:00, in UTC unless --zone names another. Scripts may add --json."
	return report, nil
}

func (c *call) whoami() (wire.Report, error) {
	me := c.session.Credentials()
	return wire.Report{Figures: []wire.Figure{figure("key", optionalCell(me.Key)), figure("role", textCell(me.Role.String()))}}, nil
}
