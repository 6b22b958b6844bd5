package main

import "github.com/spf13/cobra"

func (c *cli) exportCommand() *cobra.Command {
	return &cobra.Command{Use: "export", Hidden: true}
}
