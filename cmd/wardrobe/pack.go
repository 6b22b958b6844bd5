package main

import "github.com/spf13/cobra"

func (c *cli) packCommand() *cobra.Command {
	return &cobra.Command{Use: "pack", Hidden: true}
}
