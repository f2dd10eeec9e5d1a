package runpages

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

// serveRun serves a run's page or, by the ending of its id, a file of it.
func (s *site) serveRun(v visit) error {
	given, format, _ := strings.Cut(v.r.PathValue("id"), ".")
	id, err := public.ParseRunID(given)
	if err != nil {
		return err
	}
	if format == "cast" {
		return s.serveCast(v, id)
	}
	if format != "" && format != "txt" {
		return &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "A run comes as a page, as .txt or as .cast.", Missing: true}
	}
	report, err := ask[wire.RunReport](v, wire.AskRun{ID: id})
	if err != nil {
		return err
	}
	run := public.RunOf(report)
	if format == "txt" {
		v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(v.w, run.Text(s.Words())) // a client that has gone needs no answer
		return nil
	}
	render(s, v.w, http.StatusOK, runTemplate, preview{run.Headline(s.Words()), run.Story(s.Words())}, run)
	return nil
}

func (s *site) serveRuns(v visit) error {
	name := v.r.PathValue("name")
	if err := public.CheckName(name); err != nil {
		return err
	}
	found, err := ask[wire.RunList](v, wire.AskRuns{Name: name})
	if err != nil {
		return err
	}
	list := public.RunsOf(found)
	about := preview{"The runs of " + list.Name, list.Name + " has made no runs."}
	if len(list.Runs) > 0 {
		about.Description = fmt.Sprintf("The latest: %s.", list.Runs[0].Headline(s.Words()))
	}
	render(s, v.w, http.StatusOK, runsTemplate, about, list)
	return nil
}
