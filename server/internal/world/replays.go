package world

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/undercroft/game/wire"
)

// maxReplays is how many replay files are kept. The oldest make way.
const maxReplays = 20

// encodeReplay is the zone's journal as a replay file.
func (h *host) encodeReplay(reason string) ([]byte, error) {
	var file bytes.Buffer
	err := h.journal.Write(&file, reason)
	return file.Bytes(), err
}

// writeReplayAsync writes the journal without making the zone wait for the disk.
func (h *host) writeReplayAsync(reason string) {
	if h.world.cfg.Replays == "" {
		return
	}
	file, err := h.encodeReplay(reason)
	log := h.world.cfg.Log
	h.world.running.Go(func() {
		var path string
		if err == nil {
			path, err = h.world.writeReplay(h.id, file)
		}
		if err != nil {
			log.Error("a replay could not be written", "zone", h.id, "error", err)
			return
		}
		log.Info("a replay has been written; see it with undercroft replay", "zone", h.id, "file", path)
	})
}

func (w *World) writeReplay(zone wire.ZoneID, data []byte) (string, error) {
	dir := w.cfg.Replays
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(dir, fmt.Sprintf("%s-zone-%v.replay", time.Now().UTC().Format("20060102-150405.000"), zone))
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return "", err
	}
	files, _ := os.ReadDir(dir) // sorted by name, and so by age
	kept := 0
	for i := len(files) - 1; i >= 0; i-- {
		if name := files[i].Name(); filepath.Ext(name) == ".replay" {
			kept++
			if kept > maxReplays {
				_ = os.Remove(filepath.Join(dir, name)) // the next replay tries again
			}
		}
	}
	return path, nil
}
