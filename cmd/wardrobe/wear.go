package main

import "github.com/spf13/cobra"

func (c *cli) wearCommand() *cobra.Command {
	return &cobra.Command{Use: "wear", Hidden: true}
}
