package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"s7tui/internal/report"
)

func printCommand() *cobra.Command {
	var file string
	long := "Write a page to open in a browser and print, on A4 or Letter.\n"
	for _, sheet := range report.Sheets {
		long += fmt.Sprintf("\n  %-9s  %s", sheet, sheet.Summary())
	}
	cmd := withSeat(&cobra.Command{
		Use:   "print GAME cards|labels|reference|map -o FILE",
		Short: "Write unit cards, base labels, a reference sheet or a map to print",
		Long:  long,
		Args: func(cmd *cobra.Command, args []string) error {
			if err := checkArgs(0, "GAME", "what to print")(cmd, args); err != nil {
				return err
			}
			if err := report.Sheet(args[1]).Check(); err != nil {
				return err
			}
			if file == "" {
				return errors.New("-o FILE is missing; try -o " + args[1] + ".html")
			}
			return nil
		},
		RunE: run(func(c *call, args []string) error {
			g, _, err := c.read(args[:1])
			if err != nil {
				return err
			}
			page := func(w io.Writer) error { return report.Print(w, g.View(c.seat), report.Sheet(args[1])) }
			if err := report.Save(file, page); err != nil {
				return err
			}
			c.say("Wrote %s. Open it in a browser to print it.", file)
			return nil
		}),
	})
	cmd.Flags().StringVarP(&file, "output", "o", "", "the HTML `FILE` to write")
	return cmd
}
