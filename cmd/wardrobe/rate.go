package main

import "github.com/spf13/cobra"

func (c *cli) rateCommand() *cobra.Command {
	return &cobra.Command{Use: "rate", Hidden: true}
}
