package main

import "github.com/spf13/cobra"

func (c *cli) planCommand() *cobra.Command {
	return &cobra.Command{Use: "plan", Hidden: true}
}
