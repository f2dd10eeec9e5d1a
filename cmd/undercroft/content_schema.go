package main

import (
	"github.com/alecthomas/kong"

	"example.com/undercroft/game"
)

type contentSchemaCmd struct{}

func (*contentSchemaCmd) Help() string {
	return `An editor that knows the schema completes keys, explains them, and marks slips as they are typed.

Example:

    undercroft content schema > mypack/pack.schema.json

Then start each file of the pack with the line:

    #:schema ./pack.schema.json`
}

func (*contentSchemaCmd) Run(cli *kong.Context) error {
	_, err := cli.Stdout.Write(game.PackSchema())
	return err
}
