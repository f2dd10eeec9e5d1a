package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const reloadWithin = 30 * time.Second

func maintenanceFarewell(reason string) *wire.Farewell {
	return &wire.Farewell{Reason: withReason("The server is closed for maintenance. Please come back later.", reason)}
}

func (c *call) maintenance() (wire.Report, error) {
	switch strings.ToLower(c.words[0]) {
	case "off":
		return done("Maintenance is off."), c.Store.SetMaintenance(c.ctx, false, "")
	case "on":
	default:
		return wire.Report{}, c.usageError("Unexpected %q.", c.words[0])
	}
	err := c.confirm("Send away every player, and let in only admins and moderators?")
	if err == nil {
		err = c.Store.SetMaintenance(c.ctx, true, c.text(1))
	}
	if err != nil {
		return wire.Report{}, err
	}
	directives(c.Bus).Publish(directive{To: recipients{Everyone: true}, Farewell: maintenanceFarewell(c.text(1))})
	return undoable(done("Maintenance is on, even after a restart: only admins and moderators get in."), "maintenance", "off"), nil
}

func (c *call) reload() (wire.Report, error) {
	if c.LoadPack == nil {
		return wire.Report{}, refuse(wire.RefusedNotOffered, `This server runs the built-in pack. To change it, run "undercroft content export DIR", and serve with --content DIR.`)
	}
	pack, err := c.LoadPack()
	if err != nil {
		return wire.Report{}, refuse(wire.RefusedInvalid, "Nothing was changed: %v", err)
	}
	warning, err := c.checkSameGame(c.ctx, pack, c.flags["switch-pack"])
	if err != nil {
		return wire.Report{}, refuse(wire.RefusedInvalid, "Nothing was changed: %v", err)
	}
	if warning != "" {
		warning = " Warning: " + warning + "."
	}
	nodes, silent := c.gather(c.ctx, statusRequest{})
	if len(silent) > 0 {
		return wire.Report{}, refuse(wire.RefusedUnavailable, "Nothing was changed, because %s did not answer.", strings.Join(silent, ", "))
	}
	nodes = slices.DeleteFunc(nodes, func(n nodeStatus) bool { return n.Pack == pack.Digest() })
	if len(nodes) == 0 {
		return done("The pack is the same as the one that is running."), nil
	}
	if err := c.confirm("The pack is sound. Load it? Every zone restarts, and what lies on the ground is lost.%s", warning); err != nil {
		return wire.Report{}, err
	}
	if err := c.Store.SetPack(c.ctx, pack); err != nil {
		return wire.Report{}, err
	}
	// Once begun it must reach every zone, even if the admin goes.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), reloadWithin)
	defer cancel()
	var failures []string
	for _, n := range nodes {
		if _, err := reloads(c.Bus, n.Node).Call(ctx, packFiles{pack.Files()}); err != nil {
			failures = append(failures, fmt.Sprintf("%s: %v", n.Node, err))
		}
	}
	if failures != nil {
		return wire.Report{}, refuse(wire.RefusedUnavailable, "The pack did not load everywhere.\n%s", strings.Join(failures, "\n"))
	}
	reloaded := fmt.Sprintf("Reloaded %s %s.%s", pack.Title(), pack.Digest()[:8], warning)
	return done("%s", strings.Join(append([]string{reloaded}, pack.Warnings()...), "\n")), nil
}

// usePack makes this server run a pack.
func (svc *Service) usePack(ctx context.Context, sent packFiles) (wire.Done, error) {
	pack, err := svc.cfg.World.Pack().Extensions().PackFromFiles(sent.Files)
	if err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, svc.runPack(ctx, pack)
}

func (svc *Service) runPack(ctx context.Context, pack *game.Pack) error {
	svc.reloading.Lock()
	defer svc.reloading.Unlock()
	return svc.cfg.World.Reload(ctx, pack)
}

// checkSameGame refuses a pack that is another game than the world's, or has other extensions.
func (cfg *Config) checkSameGame(ctx context.Context, pack *game.Pack, switchTo string) (warning string, err error) {
	if own := cfg.World.Pack().Extensions().String(); pack.Extensions().String() != own {
		return "", fmt.Errorf("the pack was read with the extensions [%s], but the server started with [%s]", pack.Extensions(), own)
	}
	world, err := cfg.Store.World(ctx)
	if err != nil {
		return "", err
	}
	return world.Pack.CheckSameGame(pack, switchTo)
}
