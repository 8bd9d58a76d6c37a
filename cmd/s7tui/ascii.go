package main

import (
	"os"

	"github.com/spf13/cobra"

	"s7tui/internal/text"
)

const (
	asciiFlag     = "ascii"
	asciiVariable = "S7TUI_ASCII"
)

func offerASCII(root *cobra.Command) {
	set := os.Getenv(asciiVariable)
	root.PersistentFlags().Bool(asciiFlag, set != "" && set != "0", "draw with ASCII only, for a poor terminal; so does "+asciiVariable+"=1")
}

func wantsASCII(cmd *cobra.Command) bool {
	ascii, err := cmd.Root().PersistentFlags().GetBool(asciiFlag)
	return ascii && err == nil
}

// forTerminal is text for the terminal. JSON and files are data, and never come through here.
func forTerminal(s string, ascii bool) string {
	if ascii {
		return text.ASCII(s)
	}
	return s
}
