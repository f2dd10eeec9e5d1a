package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/spool"
	"example.com/undercroft/game"
	"example.com/undercroft/server"
)

// gcPercent trades about one percent of the CPU for a tenth of the memory.
const gcPercent = 70

// shutdownGrace outlasts all the waits of an orderly stop.
const shutdownGrace = time.Minute

// serveCmd runs the server. Scripts depend on the names of its flags, each of
// which is also an UNDERCROFT_* variable and a key of the config file.
type serveCmd struct {
	configFlag

	SSH            string        `env:"UNDERCROFT_SSH" default:"${ssh}" placeholder:"HOST:PORT" help:"Where to listen for SSH (default: ${default}). Use :2222 to let other machines in, or port 0 for any free port."`
	HTTP           string        `env:"UNDERCROFT_HTTP" placeholder:"HOST:PORT" help:"Where to serve browsers, or off (default: ${http}, if it is free)."`
	PublicURL      string        `name:"public-url" env:"UNDERCROFT_PUBLIC_URL" placeholder:"URL" help:"Where players' browsers reach the server, as in https://play.example, for the links that they share (default: no links)."`
	TrustedProxies []string      `env:"UNDERCROFT_TRUSTED_PROXIES" placeholder:"CIDR" help:"Reverse proxies whose X-Forwarded and PROXY protocol headers are believed, as in 127.0.0.1,10.0.0.0/8."`
	Metrics        string        `env:"UNDERCROFT_METRICS" placeholder:"HOST:PORT" help:"Where to serve Prometheus metrics, /healthz, /readyz and pprof, as in localhost:9464 (default: off). Keep it private."`
	Data           string        `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"Where to keep the world: its database and host key (default: ${default})."`
	Seed           *uint64       `env:"UNDERCROFT_SEED" placeholder:"N" help:"A new world's seed: the same number gives the same maps (default: random)."`
	Content        string        `env:"UNDERCROFT_CONTENT" placeholder:"DIR" help:"Run the content pack in this directory (default: the built-in one)."`
	Watch          bool          `env:"UNDERCROFT_WATCH" help:"Reload that pack whenever it is saved, and show its problems in the game to admins and to players on this machine."`
	SwitchPack     string        `env:"UNDERCROFT_SWITCH_PACK" placeholder:"ID" help:"Let a world that has been played with another game take the pack with this id."`
	Admins         string        `env:"UNDERCROFT_ADMINS" placeholder:"FILE" help:"The SSH keys of admins and moderators, in authorized_keys form, read again when it changes (default: admins in the data directory)."`
	MaxPerAddress  int           `env:"UNDERCROFT_MAX_PER_ADDRESS" default:"${max_per_address}" placeholder:"N" help:"Most connections from one address or IPv6 /64 (default: ${default}). 0 turns off every limit that goes by address."`
	MaxConnections int           `env:"UNDERCROFT_MAX_CONNECTIONS" default:"${max_connections}" placeholder:"N" help:"Most connections in all (default: ${default}), or 0 for no limit. Admins get into a full server."`
	MaxIdle        time.Duration `env:"UNDERCROFT_MAX_IDLE" default:"${max_idle}" placeholder:"TIME" help:"How long a player may do nothing, as in 30m (default: ${default}), or 0 for no limit."`
	Recordings     byteCount     `env:"UNDERCROFT_RECORDINGS" default:"${recordings}" placeholder:"SIZE" help:"How much room the recordings of delves may take, as in 500MB (default: ${default}), or 0 to record nothing. The best and the newest are kept."`

	Private        bool   `env:"UNDERCROFT_PRIVATE" help:"Let in only the staff, listed keys and holders of an invitation, until an admin says: private off."`
	Webhook        string `env:"UNDERCROFT_WEBHOOK" placeholder:"URL" help:"Post wins and each day's result to this webhook of Discord or Slack. It is a secret, so prefer --webhook-file."`
	WebhookFile    string `env:"UNDERCROFT_WEBHOOK_FILE" placeholder:"FILE" help:"Read the URL of --webhook from this file."`
	WebhookReports bool   `env:"UNDERCROFT_WEBHOOK_REPORTS" help:"Post players' reports there too. The channel should then be the staff's alone."`

	DB       string `env:"UNDERCROFT_DB" placeholder:"URL" help:"Keep the world in PostgreSQL, as in postgres://user@host/name (default: SQLite in the data directory)."`
	DBFile   string `env:"UNDERCROFT_DB_FILE" placeholder:"FILE" help:"Read the URL of --db, with its password, from this file."`
	NATS     string `env:"UNDERCROFT_NATS" placeholder:"URL" help:"Join the other servers on the same --db through NATS, as in nats://host:4222."`
	NATSFile string `env:"UNDERCROFT_NATS_FILE" placeholder:"FILE" help:"Read the URL of --nats, with its password, from this file."`
	Role     string `env:"UNDERCROFT_ROLE" predictor:"role" default:"all" placeholder:"ROLE" help:"In a cluster: gateway takes players, zones runs zones, all does both (default: ${default})."`

	Log logFlags `embed:""`
}

func (*serveCmd) Help() string {
	return `Each flag is also the variable named beside it, and a key of the --config file. The flag beats the variable, which beats the file. An empty variable counts as unset.

Examples:

    undercroft                              # play on this machine
    undercroft --ssh :2222 --http :4000     # let other machines in
    undercroft --data trial --seed 7        # another world, with known maps
    undercroft --data mine --content mypack # a game of your own
    undercroft --config undercroft.toml     # settings from a file

A running server takes commands over SSH:

    ssh -p 2222 localhost help              # who, top and the rest
    ssh -p 2222 localhost admin status      # with a key in the admins file`
}

func (c *serveCmd) Run(stop *stopSignal) error {
	ctx := stop.allow(shutdownGrace)
	err := c.serve(ctx)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // it was stopped before it had opened
	}
	return err
}

func (c *serveCmd) serve(ctx context.Context) error {
	pack, err := c.loadPack(ctx)
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	web := cmp.Or(c.HTTP, server.DefaultConfig().HTTP)
	if web == "off" {
		web = ""
	}
	if c.Metrics == "off" {
		c.Metrics = ""
	}
	var reload func() (*game.Pack, error)
	if c.Content != "" {
		reload = func() (*game.Pack, error) { return c.loadPack(ctx) }
	}
	var watched fs.FS
	if c.Watch {
		watched = os.DirFS(c.Content)
	}
	log, logLines := c.Log.open(os.Stderr)
	defer logLines.Close()
	stdout := spool.New(os.Stdout, nil)
	defer stdout.Close()
	return server.Run(ctx, server.Config{
		Pack:           pack,
		SwitchPack:     c.SwitchPack,
		LoadPack:       reload,
		Watch:          watched,
		Admins:         c.Admins,
		SSH:            c.SSH,
		HTTP:           web,
		HTTPOptional:   c.HTTP == "",
		PublicURL:      c.PublicURL,
		TrustedProxies: c.TrustedProxies,
		Metrics:        c.Metrics,
		Data:           c.Data,
		DB:             c.DB,
		NATS:           c.NATS,
		Role:           server.Role(c.Role),
		Seed:           c.Seed,
		MaxPerAddress:  c.MaxPerAddress,
		MaxConnections: c.MaxConnections,
		MaxIdle:        c.MaxIdle,
		Recordings:     int64(c.Recordings),
		Private:        c.Private,
		Webhook:        c.Webhook,
		WebhookReports: c.WebhookReports,
		Log:            log,
		LostLogLines:   logLines.Lost,
		Ready:          func(doors server.Doors) { fmt.Fprint(stdout, announcement(doors)) },
	})
}

// loadPack returns as soon as ctx ends, since loading itself cannot be stopped.
func (c *serveCmd) loadPack(ctx context.Context) (*game.Pack, error) {
	var pack *game.Pack
	loaded := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil { // a reload must not end the server
				err = fmt.Errorf("loading the pack panicked: %v", cause)
			}
			loaded <- err
		}()
		pack, err = loadPack(c.Content)
	}()
	select {
	case err := <-loaded:
		return pack, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// announcement tells the operator how to get in. It is all that goes to standard output.
func announcement(doors server.Doors) string {
	metrics := ""
	if doors.Metrics != "" {
		metrics = "Metrics:  http://" + doors.Metrics + "/metrics\n"
	}
	if doors.SSHPort == 0 {
		return fmt.Sprintf("%s node %s is running zones. Ctrl-C hands them to the other nodes.\n%s", doors.Title, doors.Node, metrics)
	}
	more := ""
	if doors.HTTPPort != 0 {
		more = "or in a browser:\n\n    http://" + net.JoinHostPort(reachable(doors.HTTPHost), strconv.Itoa(doors.HTTPPort)) + "\n\n"
	}
	if doors.Private {
		more += fmt.Sprintf("The server is private. An admin makes a code that lets someone in:\n\n    ssh -p %d %s admin invite\n\n", doors.SSHPort, reachable(doors.SSHHost))
	}
	if !doors.HasAdmin {
		more += "There is no admin yet. To become one, add your public key; no restart is needed:\n\n    cat ~/.ssh/id_ed25519.pub >> " + shellWord(doors.Admins) + "\n\n"
	}
	return fmt.Sprintf(`%s is open. Join from another terminal, under any name:

    ssh -p %d ada@%s

%sHost key: %s (ED25519)
Ctrl-C stops the server.
`, doors.Title, doors.SSHPort, reachable(doors.SSHHost), more+metrics, doors.Fingerprint)
}

// shellWord quotes a path if a shell would otherwise split it.
func shellWord(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}

// reachable returns a name by which this machine reaches a host that it listens on.
func reachable(host string) string {
	if host == "" || net.ParseIP(host).IsUnspecified() {
		return "localhost"
	}
	return host
}
