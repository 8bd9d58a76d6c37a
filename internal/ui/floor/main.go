// Command floor is an empty Bubble Tea program that counts keys. The paint benchmark measures s7tui against it.
package main

import (
	"fmt"
	"log"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/cmd/s7tui/quiet"
)

type keys int

func (keys) Init() tea.Cmd { return nil }

func (k keys) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
		return k, nil
	case key.Type == tea.KeyCtrlC:
		return k, tea.Quit
	}
	return k + 1, nil
}

func (k keys) View() string { return fmt.Sprintf("Turn %d", k) }

func main() {
	quiet.Restore()
	if _, err := tea.NewProgram(keys(0), tea.WithAltScreen(), tea.WithFPS(120)).Run(); err != nil {
		log.Fatal(err)
	}
}
