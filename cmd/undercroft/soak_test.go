package main

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

var soakFor = flag.Duration("soak", 0, "how long the soak lasts, as in 10m; without it there is none")

const (
	soakPlayers, soakDelvers = 300, 40
	// keptOfARun is what the disk may gain for a run that ends, in kB: its account, its grave and
	// the history of the campaign's goods meanwhile are meant to stay for months.
	keptOfARun = 16
	// poolDescriptors is what the four readers of the database may hold. They are opened on
	// demand and then kept.
	poolDescriptors = 4 * 2
)

// resourceUsage is what the server holds at one moment.
type resourceUsage struct {
	goroutines, descriptors int
	heap                    int // in kB, just after a collection
}

func resourceUsageOf(t *testing.T, server *rig.Server) resourceUsage {
	t.Helper()
	base := strings.TrimSuffix(metricsURL(t, server), "/metrics")
	_, profile := askHTTP(t, base+"/debug/pprof/heap?gc=1&debug=1")
	_, metrics := askHTTP(t, base+"/metrics")
	figure := func(name string) int {
		match := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(metrics + profile)
		if match == nil {
			t.Fatalf("the metrics lack %s", name)
		}
		value, err := strconv.ParseFloat(match[1], 64)
		check(t, err)
		return int(value)
	}
	return resourceUsage{figure("go_goroutines"), figure("process_open_fds"), figure("# HeapAlloc =") >> 10}
}

// diskUsage is the size of a directory's files, in kB.
func diskUsage(t *testing.T, dir string) (size int) {
	t.Helper()
	check(t, filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, err := entry.Info(); err == nil { // or else it has just been removed
			size += int(info.Size())
		}
		return nil
	}))
	return size >> 10
}

// settleTo waits until the server holds no more than it did before.
func settleTo(t *testing.T, server *rig.Server, before resourceUsage, within time.Duration) (now resourceUsage) {
	t.Helper()
	for beat, deadline := time.Tick(within/200), time.Now().Add(within); ; <-beat {
		now = resourceUsageOf(t, server)
		if now.goroutines <= before.goroutines && now.descriptors <= before.descriptors+poolDescriptors {
			return now
		}
		if time.Now().After(deadline) {
			_, stacks := askHTTP(t, strings.TrimSuffix(metricsURL(t, server), "/metrics")+"/debug/pprof/goroutine?debug=1")
			t.Fatalf("the server began with %+v and is left with %+v:\n%s", before, now, stacks)
		}
	}
}

func TestASoakEndsWhereItBegan(t *testing.T) {
	if *soakFor == 0 {
		t.Skip("run it with -soak 30m -timeout 40m")
	}
	server := rig.StartWeb(t, "--seed", "7", "--metrics", "localhost:0", "--max-per-address", "0", "--recordings", "1MB")
	d, before := doorsOf(server), resourceUsageOf(t, server)
	t.Logf("before: %+v", before)

	ctx, stop := context.WithTimeout(t.Context(), *soakFor)
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	visits, runsEnded := map[string]*atomic.Int64{}, new(atomic.Int64)
	for kind, crowd := range []struct {
		name  string
		count int
		visit clientBehaviour
	}{
		{"player", soakPlayers, playAWhile}, {"flood", 6, floodAWhile}, {"stall", 6, stall}, {"half", 60, halfOpen},
		{"delver", soakDelvers, delveAWhile(runsEnded)},
	} {
		made := new(atomic.Int64)
		visits[crowd.name] = made
		for i := range crowd.count {
			clients.Go(func() {
				name, dice := fmt.Sprint(crowd.name, i), rand.New(rand.NewPCG(uint64(kind), uint64(i)))
				for wait := 15 * time.Second; pause(ctx, time.Duration(dice.Int64N(int64(wait)))); wait = 2 * time.Second {
					visit, hangUp := context.WithCancel(ctx)
					if err := crowd.visit(visit, d, name, i%3 == 0, dice); err == nil {
						made.Add(1)
					} else if deadline, _ := ctx.Deadline(); time.Now().Before(deadline) {
						t.Errorf("%s could not get in: %v", name, err)
					}
					hangUp()
				}
			})
		}
	}

	var heaps, goroutines, disks, runs []int
	for start := time.Now(); pause(ctx, *soakFor/20); {
		now := resourceUsageOf(t, server)
		disk, ended := diskUsage(t, server.Data), int(runsEnded.Load())
		heaps, goroutines = append(heaps, now.heap), append(goroutines, now.goroutines)
		disks, runs = append(disks, disk), append(runs, ended)
		t.Logf("%v: %+v, %d kB on disk, %d runs ended", time.Since(start).Round(time.Second), now, disk, ended)
	}
	clients.Wait()
	after := settleTo(t, server, before, 5*time.Minute) // a stopped run waits three for its delver
	t.Logf("after: %+v, and %d lines of log", after, strings.Count(server.Log(), "\n"))
	for name, n := range visits {
		t.Logf("%d visits by %s", n.Load(), name)
	}

	// The first quarter is for warming up.
	median := func(samples []int) int { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
	for what, samples := range map[string][]int{"the heap's kB": heaps, "the goroutines": goroutines} {
		if early, late := median(samples[len(samples)/4:len(samples)/2]), median(samples[len(samples)*3/4:]); late > early*5/4 {
			t.Errorf("%s grew from %d in the second quarter to %d in the last", what, early, late)
		}
	}
	secondHalf := func(samples []int) int { return samples[len(samples)-1] - samples[len(samples)/2] }
	if grown, ended := secondHalf(disks), secondHalf(runs); ended == 0 || grown > ended*keptOfARun {
		t.Errorf("in the second half, %d runs ended and the disk gained %d kB", ended, grown)
	}
	if after.heap > before.heap+8<<10 {
		t.Errorf("the heap began at %d kB and ended at %d kB", before.heap, after.heap)
	}
	if strings.Contains(server.Log(), "ERROR") {
		t.Error("the server logged an error")
	}
}
