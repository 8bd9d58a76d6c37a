//go:build !windows

package main

// ownsConsole is false, since only Windows makes a window for a program and closes it again.
func ownsConsole() bool { return false }
