package store

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
)

const insertSetting = `INSERT INTO settings (name, value) VALUES ($1, '')`

func writesShare(f fixture) {
	synctest.Test(f.TB.(*testing.T), func(t *testing.T) {
		f.ok(f.s.Close())
		f := fixture{TB: t, ctx: t.Context(), s: f.open()}
		defer f.s.Close()
		f.count("settings") // so that no reader has to connect while a transaction waits

		// Five writes gather behind one that is slow.
		slow := make(chan struct{})
		go func() { f.ok(f.s.writer.do(f.ctx, func(*tx) error { <-slow; return nil })) }()
		synctest.Wait()
		refused := errors.New("refused")
		endings := []func(*tx) error{
			func(*tx) error { return nil },
			func(*tx) error { return refused },
			func(*tx) error { panic("a bug") },
			func(tx *tx) error { return tx.control(`INSERT INTO settings (name) VALUES ('no value')`) },
			func(*tx) error { return nil },
		}
		errs, visible := make([]error, len(endings)), -1
		for i, end := range endings {
			go func() {
				errs[i] = f.s.writer.do(f.ctx, func(tx *tx) error {
					visible = f.count("settings")
					_, err := tx.exec(insertSetting, strings.Repeat("x", i+1))
					return errors.Join(err, end(tx))
				})
			}()
			synctest.Wait()
		}
		close(slow)
		synctest.Wait()

		equal(f, "rows committed before the last write began", visible, 0)
		equal(f, "rows in the end", f.count("settings"), 2)
		f.ok(errors.Join(errs[0], errs[4]))
		f.is(errs[1], refused)
		if errs[2] == nil || errs[3] == nil {
			t.Errorf("a panic gave %v, and a broken constraint %v", errs[2], errs[3])
		}
	})
}

func abandonedWrites(f fixture) {
	cancelled, cancel := context.WithCancel(f.ctx)
	cancel()
	f.is(f.s.writer.exec(cancelled, insertSetting, "a"), context.Canceled)
	f.ok(f.s.Close())
	f.is(f.s.writer.exec(f.ctx, insertSetting, "b"), ErrClosed)
	f.restart()
	equal(f, "rows", f.count("settings"), 0)
}
