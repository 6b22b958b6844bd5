package main

import "github.com/spf13/cobra"

func (c *cli) washCommand() *cobra.Command {
	return &cobra.Command{Use: "wash", Hidden: true}
}
