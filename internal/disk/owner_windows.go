package disk

import "os"

// copyOwner has nothing to do on Windows, where a new file takes its folder's permissions.
func copyOwner(string, os.FileInfo) {}
