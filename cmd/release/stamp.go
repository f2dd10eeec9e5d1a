package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// stamp is what tells one release from another. The same stamp and sources give the same bytes.
type stamp struct {
	version string // without a v
	date    time.Time
}

var versionForm = regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`)

// newStamp takes from the commit whatever it is not given.
func newStamp(version string, epoch int64) (stamp, error) {
	version = strings.TrimPrefix(version, "v")
	if version != "" && !versionForm.MatchString(version) {
		return stamp{}, fmt.Errorf("%q is not a version; give three numbers, as in 2.0.0 or 2.0.0-rc.1", version)
	}
	if version == "" || epoch == 0 {
		name, committed, err := lastCommit()
		if err != nil {
			return stamp{}, fmt.Errorf("cannot ask git for the commit (%w); give a version and --epoch", err)
		}
		version = cmp.Or(version, "0.0.0-"+committed.Format("20060102150405")+".g"+name)
		epoch = cmp.Or(epoch, committed.Unix())
	}
	return stamp{version: version, date: time.Unix(epoch, 0).UTC()}, nil
}

func lastCommit() (name string, date time.Time, err error) {
	printed, err := exec.Command("git", "log", "-1", "--no-show-signature", "--format=%h %ct").Output()
	if err != nil {
		return "", date, err
	}
	var seconds int64
	_, err = fmt.Sscan(string(printed), &name, &seconds)
	return name, time.Unix(seconds, 0).UTC(), err
}
