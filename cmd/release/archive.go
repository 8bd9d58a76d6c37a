package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// file is one member of an archive.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// stamp dates every member, so that the same source gives the same checksum.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// pack puts files in one folder, in the kind of archive that the target opens unaided.
func (t target) pack(version string, files []file) (name string, archive []byte, err error) {
	folder := "s7tui-" + version + "-" + strings.ReplaceAll(string(t), "/", "-")
	extension, write := ".tar.gz", writeTar
	if t.windows() {
		extension, write = ".zip", writeZip
	}
	var packed bytes.Buffer
	err = write(&packed, folder, files)
	return folder + extension, packed.Bytes(), err
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := member.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(w io.Writer, folder string, files []file) error {
	squeezed := gzip.NewWriter(w)
	archive := tar.NewWriter(squeezed)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: stamp}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), squeezed.Close())
}
