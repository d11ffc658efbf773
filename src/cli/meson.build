cli_sources = files('arguments.c', 'editor.c', 'main.c', 'terminal.c')
