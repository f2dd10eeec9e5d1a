package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

func personOf(p Profile) Person { return Person{ID: p.ID, Account: p.Account, Name: p.Name} }

func (f *fixture) report(by, about Profile) (int64, error) {
	line := ReportLine{Heard: time.UnixMilli(5), Channel: wire.Whisper, Account: about.Account, Speaker: about.Name, Text: "rude words"}
	return f.s.Reports().File(f.ctx, NewReport{Reporter: personOf(by), Accused: personOf(about), Reason: "abuse", Lines: []ReportLine{line}})
}

func reportsOutlastCharacters(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.create(bob.Account, "Rob")
	id, err := f.report(ada, bob)
	f.ok(err)
	f.ok(f.s.People().DeleteCharacter(f.ctx, bob.ID))
	f.restart()

	open, err := f.s.Reports().Open(f.ctx)
	f.ok(err)
	equal(f, "who reported whom", []string{open[0].Reporter, open[0].Accused}, []string{"Ada", "Rob"})
	lines, err := f.s.Reports().Lines(f.ctx, id)
	f.ok(err)
	equal(f, "the lines", lines, []ReportLine{{time.UnixMilli(5), wire.Whisper, bob.Account, "Bob", "rude words"}})
	second, err := f.report(f.create(0, "Cyd"), Profile{Account: bob.Account})
	f.ok(err)

	closing := Closing{By: "mod", Outcome: "muted", Notice: "Thank you."}
	f.ok(f.s.Reports().Close(f.ctx, id, closing))
	f.is(f.s.Reports().Close(f.ctx, id, closing), ErrNotFound)
	told, err := f.s.Notices().Take(f.ctx, ada.Account)
	f.ok(err)
	closed, err := f.s.Reports().Closed(f.ctx, 5)
	f.ok(err)
	equal(f, "notices and closed reports", []int{len(told), len(closed)}, []int{1, 1})

	f.ok(f.s.Reports().Close(f.ctx, second, closing))
	_, err = f.s.People().Erase(f.ctx, bob.Account)
	f.ok(err)
	equal(f, "traces of the erased", f.traces("rude words"), nil)
}

func reportsAreLimited(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	_, err := f.report(ada, bob)
	f.ok(err)
	_, err = f.report(f.create(ada.Account, "Bea"), f.create(bob.Account, "Rob"))
	f.is(err, ErrReportedAlready)

	others := 0
	reportAnother := func() error {
		others++
		_, err := f.report(ada, f.create(0, fmt.Sprint("Other", others)))
		return err
	}
	for filed := 1; filed < MaxOpenReportsEach; filed++ {
		if filed == MaxReportsAnHour {
			f.is(reportAnother(), ErrReportingTooMuch)
			f.ok(f.s.writer.exec(f.ctx, `UPDATE reports SET filed_at = filed_at - 7200000`))
		}
		f.ok(reportAnother())
	}
	f.ok(f.s.writer.exec(f.ctx, `UPDATE reports SET filed_at = filed_at - 7200000`))
	f.is(reportAnother(), ErrReportingTooMuch)

	f.ok(f.s.writer.exec(f.ctx, `UPDATE reports SET filed_at = filed_at - $1`, reportLasts.Milliseconds()))
	removed, err := f.s.Sweep(f.ctx, time.Now().Add(newsLasts+time.Hour))
	f.ok(err)
	equal(f, "swept", []int{removed["reports"], removed["news"]}, []int{MaxOpenReportsEach, MaxOpenReportsEach})
}
