package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
)

// playDepths is how many floors the players of Play are spread over.
const playDepths = 3

// writeAdminKey writes an admins file, and returns the one key in it.
func writeAdminKey(path string) (ssh.Signer, error) {
	key, err := newSigner()
	if err != nil {
		return nil, err
	}
	return key, os.WriteFile(path, ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600)
}

// teleporter is an admin who spreads the players out as they arrive, which would take
// them minutes on foot.
type teleporter struct {
	address  string
	key      ssh.Signer
	scenario Scenario

	mu    sync.Mutex
	tiles []wire.Point // of the crowd's floor, shuffled; read once it has a player
}

func newTeleporter(address string, key ssh.Signer, scenario Scenario) *teleporter {
	return &teleporter{address: address, key: key, scenario: scenario}
}

// place sends the i-th player to their place.
func (t *teleporter) place(ctx context.Context, i int, name string) error {
	place := fmt.Sprint(1 + i%playDepths)
	if t.scenario == Crowd {
		at, err := t.tile(ctx, i)
		if err != nil {
			return err
		}
		place = fmt.Sprintf("1 --at %d,%d", at.X, at.Y)
	} else if i%playDepths == 0 {
		return nil
	}
	// A player's first view can arrive a moment before their login is complete.
	for pause := 10 * time.Millisecond; ; pause *= 2 {
		_, err := t.command(ctx, "teleport "+name+" "+place)
		if err == nil || pause > time.Second {
			return err
		}
		time.Sleep(pause)
	}
}

func (t *teleporter) tile(ctx context.Context, i int) (wire.Point, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.tiles == nil {
		var floor struct{ Map []struct{ Row string } }
		answer, err := t.command(ctx, "map 1 --json")
		if err == nil {
			err = json.Unmarshal(answer, &floor)
		}
		if err != nil {
			return wire.Point{}, err
		}
		for y, line := range floor.Map {
			for x, tile := range []byte(line.Row) {
				if wire.Tile(tile) == wire.Floor {
					t.tiles = append(t.tiles, wire.Point{X: x, Y: y})
				}
			}
		}
		if t.tiles == nil {
			return wire.Point{}, errors.New("the admin's map shows no floor")
		}
		rand.New(rand.NewPCG(1, 0)).Shuffle(len(t.tiles), func(a, b int) { t.tiles[a], t.tiles[b] = t.tiles[b], t.tiles[a] })
	}
	return t.tiles[i%len(t.tiles)], nil
}

// command does what `ssh HOST admin LINE` does.
func (t *teleporter) command(ctx context.Context, line string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, loginTimeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", t.address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // nothing is left to send
	session, err := openSession(conn, "usher", t.key)
	if err != nil {
		return nil, err
	}
	var refusal strings.Builder
	session.Stderr = &refusal
	answer, err := session.Output("admin " + line)
	if err != nil {
		return nil, fmt.Errorf("admin %s: %s (%w)", line, strings.TrimSpace(refusal.String()), err)
	}
	return answer, nil
}
