package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// member is a file of an archive. It has nothing of the machine that built it: no
// owner, umask or time.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

var packers = map[string]func(io.Writer, []member, time.Time) error{".tar.gz": packTar, ".zip": packZip}

// writeArchive packs the files in stage, under a directory that is named as the archive is.
func writeArchive(name, extension, stage string, date time.Time) error {
	members, err := readMembers(os.DirFS(stage), filepath.Base(name))
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	if err := packers[extension](&archive, members, date); err != nil {
		return err
	}
	return os.WriteFile(name+extension, archive.Bytes(), 0o644)
}

func readMembers(files fs.FS, top string) (members []member, err error) {
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		m := member{name: path.Join(top, name), mode: 0o644}
		if strings.TrimSuffix(name, ".exe") == "undercroft" {
			m.mode = 0o755
		}
		m.data, err = fs.ReadFile(files, name)
		members = append(members, m)
		return err
	})
	return members, err
}

func packTar(w io.Writer, members []member, date time.Time) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: date}); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func packZip(w io.Writer, members []member, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: date}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// checksums lists the files in dir as sha256sum --check reads them.
func checksums(dir string) (string, error) {
	members, err := readMembers(os.DirFS(dir), "")
	var sums strings.Builder
	for _, m := range members {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(m.data), m.name)
	}
	return sums.String(), err
}
