package main

import "github.com/spf13/cobra"

func (c *cli) whyCommand() *cobra.Command {
	return &cobra.Command{Use: "why", Hidden: true}
}
