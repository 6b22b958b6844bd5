package main

import "github.com/spf13/cobra"

func (c *cli) reanalyzeCommand() *cobra.Command {
	return &cobra.Command{Use: "reanalyze", Hidden: true}
}
