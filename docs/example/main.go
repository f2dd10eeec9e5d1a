// Example is a server with one of each thing that a Go program can add to Undercroft.
// docs/extending.md explains it.
package main

import (
	"context"
	"embed"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/signal"

	"example.com/undercroft/game"
	"example.com/undercroft/server"
	"example.com/undercroft/server/hook"
)

//go:embed pack
var files embed.FS

func main() {
	cfg := server.DefaultConfig()
	flag.StringVar(&cfg.SSH, "ssh", cfg.SSH, "where to serve SSH")
	flag.StringVar(&cfg.HTTP, "http", cfg.HTTP, "where to serve browsers")
	flag.StringVar(&cfg.Data, "data", "example-world", "where to keep the world")
	flag.Parse()
	cfg.Log = slog.Default()
	cfg.Ready = func(doors server.Doors) {
		fmt.Printf("ssh -p %d localhost\n%s is its host key.\n", doors.SSHPort, doors.Fingerprint)
	}
	if err := serve(cfg); err != nil {
		log.Fatal(err)
	}
}

func serve(cfg server.Config) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	pack, err := game.Extensions{drain, sweep, rings}.LoadPack(files)
	if err != nil {
		return err
	}
	cfg.Pack = pack
	cfg.Subscribers = []hook.Subscriber{chronicle}
	cfg.ChatCommands = []hook.ChatCommand{roll}
	cfg.AdminCommands = []hook.AdminCommand{visits}
	return server.Run(ctx, cfg)
}
