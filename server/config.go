package server

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/webhook"
)

// Config says how to run a server. Start from DefaultConfig.
type Config struct {
	// SSH is the HOST:PORT to listen on. With port 0 the system picks one.
	SSH string
	// HTTP is the HOST:PORT to serve browsers on. If it is empty, none are served.
	HTTP string
	// HTTPOptional makes a failure to listen on HTTP a warning, not an error.
	HTTPOptional bool
	// PublicURL is where players' browsers reach the server, for the links that they
	// share. If it is empty, they share none.
	PublicURL string
	// TrustedProxies lists the addresses and CIDR ranges of reverse proxies, whose
	// X-Forwarded and PROXY protocol headers are believed.
	TrustedProxies []string
	// Metrics is the HOST:PORT to serve metrics, health and profiles on, without a
	// password. If it is empty, they are served nowhere.
	Metrics string
	// Data is the directory of all that the server keeps. It is made if need be.
	Data string
	// DB is the URL of a PostgreSQL database to keep the world in. If it is empty,
	// the world is a SQLite file in Data.
	DB string
	// NATS is the URL of the NATS server through which the nodes on one DB reach
	// each other. If it is empty, this server runs alone.
	NATS string
	// Role is what this node does in a cluster. If it is empty, that is RoleAll.
	Role Role
	// Seed decides the world's maps. The first run stores it, or a random one if
	// it is nil, and later runs are refused another.
	Seed *uint64
	// Pack is the game to run. If it is nil, the built-in one is.
	Pack *game.Pack
	// SwitchPack lets a world that has been played with another game take Pack. It
	// must be the id of Pack, so that it excuses no later mistake.
	SwitchPack string
	// LoadPack reads the pack again, when an admin asks, with the extensions that Pack has.
	// If it is nil, none can.
	LoadPack func() (*game.Pack, error)
	// Watch, if set, has the files that LoadPack reads. The pack is then reloaded whenever
	// they are saved, and its problems are shown to admins and to players on this machine.
	Watch fs.FS
	// Admins is the file of admins' and moderators' keys, which need not exist yet.
	// If it is empty, that is "admins" in Data.
	Admins string
	// MaxPerAddress limits the connections from one IPv4 address or IPv6 /64.
	// Zero turns off every limit that goes by address.
	MaxPerAddress int
	// MaxConnections is when the server is full, to all but admins and moderators.
	// Zero is no limit.
	MaxConnections int
	// MaxIdle is how long a player may do nothing. Zero is no limit.
	MaxIdle time.Duration
	// Recordings is the most bytes that the recordings of runs may take in the database.
	// With zero none is made, and those that there are stay.
	Recordings int64
	// Private makes the world private as the server starts. It stays so until an admin opens it.
	Private bool
	// Webhook is a URL to post the world's news to, as Discord and Slack take it. It is never
	// logged. With WebhookReports, players' reports are news too.
	Webhook        string
	WebhookReports bool

	// Subscribers hear what happens in the world. ChatCommands and AdminCommands are added to those
	// built in, and may not have their names. Every node of a cluster needs the same.
	Subscribers   []hook.Subscriber
	ChatCommands  []hook.ChatCommand
	AdminCommands []hook.AdminCommand

	// Log takes the server's log. If it is nil, nothing is logged. Zones wait
	// for it, so its handler should not block.
	Log *slog.Logger
	// LostLogLines, if set, counts what Log has had to drop, for the metrics.
	LostLogLines func() uint64
	// Ready, if set, is called once, when players can connect.
	Ready func(Doors)
}

// leastRecordings is room for a run or two. Less is a unit that has been left out, and
// would delete them all.
const leastRecordings = 1_000_000

// Role is a node's share of the work.
type Role string

// The roles.
const (
	RoleAll     Role = "all"
	RoleGateway Role = "gateway" // takes players, and runs no zones
	RoleZones   Role = "zones"   // runs zones, and has no doors
)

// Doors says how to reach a running server.
type Doors struct {
	Node        string // its name among the nodes of a cluster
	SSHHost     string // as configured; empty means every address
	SSHPort     int    // 0 only for RoleZones
	Fingerprint string // of the host key, as SSH clients show it
	HTTPHost    string // like SSHHost
	HTTPPort    int    // 0 if browsers are not served
	Metrics     string // the HOST:PORT of the metrics; empty if they are off
	Admins      string // the path of the admins file
	HasAdmin    bool   // whether it names one
	Title       string // of the pack
	Private     bool   // whether only guests get in
}

// DefaultConfig returns the settings for playing on one's own machine. Data is
// empty if the user has no home directory.
func DefaultConfig() Config {
	return Config{
		SSH:            "localhost:2222",
		HTTP:           "localhost:4000",
		HTTPOptional:   true,
		Data:           defaultData(),
		MaxPerAddress:  gate.DefaultLimits().PerAddress,
		MaxConnections: gate.DefaultLimits().Connections,
		MaxIdle:        time.Hour,
		Recordings:     1_000_000_000,
	}
}

// defaultData follows each system's custom for a program's data.
func defaultData() string {
	const name = "undercroft"
	variable, underHome := "XDG_DATA_HOME", ".local/share"
	switch runtime.GOOS {
	case "darwin":
		underHome = "Library/Application Support"
	case "windows":
		variable, underHome = "LocalAppData", "AppData/Local"
	}
	if dir := os.Getenv(variable); filepath.IsAbs(dir) {
		return filepath.Join(dir, name)
	}
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, underHome, name)
	}
	// A service may be started with an empty environment.
	if me, err := user.Current(); err == nil && me.HomeDir != "" {
		return filepath.Join(me.HomeDir, underHome, name)
	}
	return ""
}

func (c Config) check() error {
	switch {
	case c.Data == "":
		return errors.New("there is no data directory; name one with --data")
	case c.NATS != "" && c.DB == "":
		return refuseSetting("nats", "the nodes of a cluster share a database; add --db postgres://HOST/NAME")
	case c.Role != "" && c.Role != RoleAll && c.Role != RoleGateway && c.Role != RoleZones:
		return refuseSetting("role", "there is no role %q; choose all, gateway or zones", c.Role)
	case (c.Role == RoleGateway || c.Role == RoleZones) && c.NATS == "":
		return refuseSetting("role", "--role %s is for a cluster; add --db postgres://HOST/NAME and --nats nats://HOST", c.Role)
	case c.Watch != nil && c.LoadPack == nil:
		return refuseSetting("watch", "--watch has no files to watch; add --content DIR, and make one with: undercroft content new DIR")
	case c.Watch != nil && c.NATS != "":
		return refuseSetting("watch", `--watch is for a server on its own; in a cluster, "admin reload" gives every node the pack`)
	case c.PublicURL != "" && !isPublicURL(c.PublicURL):
		return refuseSetting("public-url", "--public-url is %q; give the address that browsers open, as in https://play.example", c.PublicURL)
	case c.Webhook != "" && !webhook.IsURL(c.Webhook): // it is a secret, so it is not quoted
		return refuseSetting("webhook", "--webhook is not a URL; give the whole address that Discord or Slack shows, from https:// on")
	case c.WebhookReports && c.Webhook == "":
		return refuseSetting("webhook-reports", "--webhook-reports has nowhere to post; add --webhook URL")
	case c.MaxPerAddress < 0:
		return refuseSetting("max-per-address", "--max-per-address is %d; give a number of connections, or 0 for no limit", c.MaxPerAddress)
	case c.MaxConnections < 0:
		return refuseSetting("max-connections", "--max-connections is %d; give a number of connections, or 0 for no limit", c.MaxConnections)
	case c.Recordings != 0 && c.Recordings < leastRecordings:
		return refuseSetting("recordings", "--recordings is %d bytes; give 1MB or more, or 0 to record nothing", c.Recordings)
	case c.MaxIdle != 0 && c.MaxIdle < time.Second:
		return refuseSetting("max-idle", "--max-idle is %v; give a second or more, as in 30m, or 0 for no limit", c.MaxIdle)
	case c.NATS != "" && !bus.IsNATSURL(c.NATS): // nor is this quoted
		return refuseSetting("nats", "--nats is not a usable URL; write it as nats://USER:PASSWORD@HOST:4222, with %%-escapes for any of @ / ? # %% , in the password")
	case c.DB != "":
		if err := store.CheckPostgresURL(c.DB); err != nil {
			return refuseSetting("db", "%w", err)
		}
	}
	return c.checkHooks()
}

// settingError refuses the value of one flag of serve. It says which, so that the
// command can add where that was set.
type settingError struct {
	flag  string
	cause error
}

func refuseSetting(flag, format string, args ...any) error {
	return &settingError{flag: flag, cause: fmt.Errorf(format, args...)}
}

func (e *settingError) Error() string { return e.cause.Error() }
func (e *settingError) Unwrap() error { return e.cause }
func (e *settingError) Flag() string  { return e.flag }

func isPublicURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.User == nil && !strings.ContainsAny(text, "?# ")
}

// characterQuota is the quota of new characters: at once, two for each connection
// that an address may have, and no fewer than a household wants.
func (c Config) characterQuota() *gate.Quota {
	if c.MaxPerAddress == 0 {
		return nil
	}
	return gate.NewQuota(max(16, 2*c.MaxPerAddress), 5*time.Minute)
}
