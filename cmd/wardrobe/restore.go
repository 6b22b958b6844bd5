package main

import "github.com/spf13/cobra"

func (c *cli) restoreCommand() *cobra.Command {
	return &cobra.Command{Use: "restore", Hidden: true}
}
