"""The subcommands of `wordkin`: each module has `configure(parser)` and `main(arguments)`."""
