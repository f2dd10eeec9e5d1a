package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnArchiveHasOneDirectoryAndAProgramThatCanBeRun(t *testing.T) {
	stage, name, date := t.TempDir(), filepath.Join(t.TempDir(), "top"), time.Unix(1_800_000_000, 0)
	check(t, os.WriteFile(filepath.Join(stage, "undercroft"), []byte("program"), 0o600))
	check(t, writeArchive(name, ".tar.gz", stage, date))
	check(t, writeArchive(name, ".zip", stage, date))

	file, err := os.Open(name + ".tar.gz")
	check(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	check(t, err)
	archive := tar.NewReader(unzipped)
	header, err := archive.Next()
	check(t, err)
	data, err := io.ReadAll(archive)
	check(t, err)
	if header.Name != "top/undercroft" || header.Mode != 0o755 || !header.ModTime.Equal(date) || string(data) != "program" {
		t.Errorf("the tar has %+v with %q", header, data)
	}

	zipped, err := zip.OpenReader(name + ".zip")
	check(t, err)
	defer zipped.Close()
	data, err = fs.ReadFile(zipped, "top/undercroft")
	if err != nil || string(data) != "program" {
		t.Errorf("the zip has %q, %v", data, err)
	}
}

func TestChecksumsAreInTheFormOfSha256sum(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "a.deb"), []byte("abc"), 0o600))
	sums, err := checksums(dir)
	if err != nil || sums != "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.deb\n" {
		t.Errorf("got %q, %v", sums, err)
	}
	if makeEmpty(dir) == nil {
		t.Error("a release may be written among another's files")
	}
}

func TestAVersionIsThreeNumbers(t *testing.T) {
	for given, want := range map[string]string{"v2.0.0": "2.0.0", "2.1.0-rc.1": "2.1.0-rc.1", "2": "", "2.0.0 -X x=y": "", "../2.0.0": ""} {
		if got, err := newStamp(given, 1); got.version != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", given, got.version, err)
		}
	}
}

func TestThePackageNamesOnlyFilesThatAreStaged(t *testing.T) {
	t.Chdir("../..")
	stage := t.TempDir()
	check(t, os.WriteFile(filepath.Join(stage, "undercroft"), nil, 0o600))
	check(t, stageExtras(target{"linux", "amd64"}, stage))
	check(t, stageDir(debianFiles, stage))
	recipe, err := os.ReadFile(filepath.Join(stage, "debian/nfpm.yaml"))
	check(t, err)
	sources := regexp.MustCompile(`(?:src|install|remove): ([^,\s]+)`).FindAllStringSubmatch(string(recipe), -1)
	if len(sources) == 0 {
		t.Fatal("the recipe names no files")
	}
	for _, source := range sources {
		_, err := os.Stat(filepath.Join(stage, source[1]))
		check(t, err)
	}
}
