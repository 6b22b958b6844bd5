package main

import "github.com/spf13/cobra"

func (c *cli) evalCommand() *cobra.Command {
	return &cobra.Command{Use: "eval", Hidden: true}
}
