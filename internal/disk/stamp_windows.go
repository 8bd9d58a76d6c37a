package disk

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// basicInfo is Windows' FILE_BASIC_INFO.
type basicInfo struct {
	Created, Read, Written, Changed int64
	Attributes, _                   uint32
}

func (system) Stamp(path string) (Stamp, error) {
	file, err := open(path, os.O_RDONLY, 0)
	if err != nil {
		return Stamp{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	handle := windows.Handle(file.Fd())
	var info windows.ByHandleFileInformation
	if err := windows.GetFileInformationByHandle(handle, &info); err != nil {
		return Stamp{}, err
	}
	// Some drives keep no time of change, and the rest of the stamp must then serve.
	var times basicInfo
	_ = windows.GetFileInformationByHandleEx(handle, windows.FileBasicInfo, (*byte)(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times)))
	id := FileID{uint64(info.VolumeSerialNumber), uint64(info.FileIndexHigh)<<32 | uint64(info.FileIndexLow)}
	return Stamp{id, int64(info.FileSizeHigh)<<32 | int64(info.FileSizeLow), info.LastWriteTime.Nanoseconds(), times.Changed}, nil
}
