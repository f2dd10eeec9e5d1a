package realm

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func (s *Service) noGrave() *wire.Refusal {
	return missing(wire.RefusedNoSuchThing, "%s", s.words().Text("You have no {grave} in that run."))
}

// Engrave chooses the phrases on the grave that a character left in a run.
func (s *Service) Engrave(ctx context.Context, who wire.CharacterID, ask wire.Engrave) (wire.Epitaph, error) {
	id, ok := parseID(ask.Run)
	if !ok {
		return wire.Epitaph{}, s.noGrave()
	}
	graves := s.cfg.Store.Graves()
	grave, err := graves.Own(ctx, id, who)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return wire.Epitaph{}, err
	}
	epitaph, hasGraves := s.cfg.Pack().Epitaph(&grave)
	switch {
	case err != nil || !hasGraves:
		return wire.Epitaph{}, s.noGrave()
	case ask.Opening == "" && ask.Closing == "":
		return epitaph, nil
	}
	epitaph.Opening, epitaph.Closing = cmp.Or(ask.Opening, epitaph.Opening), cmp.Or(ask.Closing, epitaph.Closing)
	if !slices.Contains(epitaph.Openings, epitaph.Opening) || !slices.Contains(epitaph.Closings, epitaph.Closing) {
		return wire.Epitaph{}, &wire.Refusal{Code: wire.RefusedInvalid, Reason: s.words().Text("{An epitaph} is one of the game's openings, and one of its closings."), Misuse: true}
	}
	return epitaph, graves.Engrave(ctx, grave.ID, epitaph.Opening, epitaph.Closing)
}

// addEpitaphs gives each delver of a report what their grave says, if they have one.
func (s *Service) addEpitaphs(ctx context.Context, report *wire.RunReport) error {
	graves, err := s.cfg.Store.Graves().Of(ctx, report.ID)
	for _, grave := range graves {
		i := slices.IndexFunc(report.Delvers, func(d wire.Delver) bool { return d.Name == grave.Name })
		if epitaph, hasGraves := s.cfg.Pack().Epitaph(&grave); hasGraves && i >= 0 {
			report.Delvers[i].Epitaph = epitaph.String()
		}
	}
	return err
}
