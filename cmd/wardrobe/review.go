package main

import "github.com/spf13/cobra"

func (c *cli) reviewCommand() *cobra.Command {
	return &cobra.Command{Use: "review", Hidden: true}
}
