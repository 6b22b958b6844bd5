package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"wardrobe/internal/report"
)

// release is stamped in with -ldflags "-X main.release=v1.2.3".
var release string

// version returns the stamped release, else what Go recorded of the build, else "dev".
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

func (c *cli) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Show the version",
		Args:  noArgs,
		RunE: func(*cobra.Command, []string) error {
			return c.show(map[string]string{"version": version()}, func(*report.Terminal) { writeLine(c.stdout, "wardrobe "+version()) })
		},
	}
}
