package importer

import "fmt"

// Read imports one file.
func Read(path string, _ Options) (Result, error) {
	return Result{}, fmt.Errorf("%s: no reader for this kind of file", path)
}
