package world

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// From the moment that a character's release is sent, the store may have it, whatever the
// commit answers, and may place the character anew. So the zone gives it no body until its row has
// shown that it is still here. Otherwise it could have two, and the save of this one would be
// fenced, and lose those of everyone else in the zone.

// errReleasing refuses to admit a character whose release is in doubt. That passes.
var errReleasing = fmt.Errorf("the character is being let go: %w", errStopped)

// releases says of some characters whether the store has their release.
type releases map[wire.CharacterID]bool

// inDoubt lists those of a batch's saves that are releases, and have been sent before to no known effect.
func (h *host) inDoubt(batch store.Batch) []store.Save {
	return slices.DeleteFunc(releasesIn(batch), func(s store.Save) bool { return !h.players.byCharacter[s.Character.ID].releasing })
}

func releasesIn(batch store.Batch) (saves []store.Save) {
	for _, s := range batch.Saves {
		if s.Release {
			saves = append(saves, s)
		}
	}
	return saves
}

// readReleases asks the rows whether some releases from a zone have been written.
func readReleases(ctx context.Context, from Store, zone wire.ZoneID, saves []store.Save) (releases, error) {
	written := releases{}
	for _, s := range saves {
		_, epoch, err := from.Held(ctx, s.Character.ID, zone)
		if err != nil && !errors.Is(err, store.ErrElsewhere) {
			return nil, err
		}
		written[s.Character.ID] = err != nil || epoch != s.Epoch
	}
	return written, nil
}

// commitOnce commits a batch, less those of the doubtful releases that the store has already.
func commitOnce(ctx context.Context, to Store, batch store.Batch, doubtful []store.Save) error {
	written, err := readReleases(ctx, to, batch.Lease.Zone, doubtful)
	if err != nil {
		return err
	}
	if len(written) > 0 {
		batch.Saves = slices.DeleteFunc(slices.Clone(batch.Saves), func(s store.Save) bool { return written[s.Character.ID] })
	}
	return to.Commit(ctx, batch)
}

// settleReleases takes what the rows said after the batch under way had failed.
func (h *host) settleReleases(written releases) {
	for _, id := range slices.Sorted(maps.Keys(written)) {
		p := h.players.byCharacter[id]
		p.releasing = false
		if written[id] {
			delete(h.saves.sent.saves, id)
			h.players.remove(p)
		}
	}
}
