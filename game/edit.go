package game

import (
	"errors"
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/wire"
)

// Gold is the name by which an Edit gives gold instead of an item.
const Gold = players.Gold

// Edit is an admin's change to a zone. Only the fields that Kind names are read.
type Edit struct {
	Kind  EditKind
	Name  string      `json:",omitzero"`
	Count int         `json:",omitzero"`
	Zone  wire.ZoneID `json:",omitzero"`
	At    *wire.Point `json:",omitzero"`
	By    string      `json:",omitzero"`
}

// EditKind says what an Edit does.
type EditKind string

// The kinds of edit.
const (
	// Spawn makes Count of the creature Name, at At or else beside the input's
	// Who. They do not come back once killed.
	Spawn EditKind = "spawn"
	// Give hands Who Count of the item Name, or of Gold. Their history says By whom.
	Give EditKind = "give"
	// Teleport takes Who to At, or else the stairs up, in Zone. With no Copy,
	// any copy of that floor will do.
	Teleport EditKind = "teleport"
	// Rename gives Who the Name. In a run, Who may be a member who is away.
	Rename EditKind = "rename"
	// Dismiss takes Who out at once, even in a fight. In a run they give it up, even if away.
	Dismiss EditKind = "dismiss"
)

func (z *Zone) edit(e ecs.Entity, edit *Edit) error {
	switch admin := &z.systems.admin; {
	case edit.Kind == Spawn && edit.At != nil:
		return admin.Spawn(edit.Name, edit.Count, *edit.At)
	case e == 0:
		return errors.New("that player is not in this zone")
	case edit.Kind == Spawn:
		return admin.Spawn(edit.Name, edit.Count, z.stores.Bodies.At(e))
	case edit.Kind == Give:
		return admin.Give(e, edit.Name, edit.Count, edit.By)
	case edit.Kind == Teleport:
		return admin.Teleport(e, edit.Zone, edit.At)
	case edit.Kind == Rename:
		admin.Rename(e, edit.Name)
		return nil
	case edit.Kind == Dismiss:
		z.systems.departures.Leave(e)
		return nil
	}
	return fmt.Errorf("there is no edit called %q", edit.Kind)
}
