version: "2"

run:
  tests: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: none
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - govet
    - ineffassign
    - nolintlint
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars

  exclusions:
    presets:
      - std-error-handling # Close, Flush, printing and removing files

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports run one way: cmd -> server -> tui, game, hostkeys; tui -> game/wire.
    # In "lax" mode whatever is not denied is allowed, and the longer prefix wins.
    depguard:
      rules:
        server:
          files: ["${config-path}/server/**"]
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/cmd
              desc: the commands import the server, never the reverse
        server-parts:
          files: ["${config-path}/server/internal/**"]
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/server$
              desc: package server wires its parts together, and they do not know it
        tui:
          files: ["${config-path}/tui/**"]
          list-mode: lax
          allow:
            - example.com/undercroft/tui
            - example.com/undercroft/game/wire
          deny:
            - pkg: example.com/undercroft
              desc: a client knows the game only through game/wire
        game:
          files: ["${config-path}/game/**"]
          list-mode: lax
          allow:
            - example.com/undercroft/game
          deny:
            - pkg: example.com/undercroft
              desc: the game knows nothing of what runs it or draws it
        game-parts:
          files: ["${config-path}/game/internal/**"]
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/game$
              desc: rules decide and the zone acts, so a rule cannot know the zone
        game-rules:
          files:
            - "${config-path}/game/internal/**"
            - "!${config-path}/game/internal/content/**"
            - "!$test"
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/game/internal/content
              desc: content imports the rules, never the reverse
        ecs:
          files:
            - "${config-path}/game/ecs/**"
            - "!$test"
          list-mode: strict
          allow:
            - $gostd
            - example.com/undercroft/game/ecs
        library-tests:
          files:
            - "${config-path}/game/ecs/**"
            - "${config-path}/game/wire/**"
          list-mode: lax
          allow:
            - example.com/undercroft/game/ecs
            - example.com/undercroft/game/wire
          deny:
            - pkg: example.com/undercroft
              desc: game/ecs and game/wire stand alone, and so do their tests
        wire:
          files:
            - "${config-path}/game/wire/**"
            - "!$test"
          list-mode: strict
          allow:
            - $gostd
        hostkeys:
          files: ["${config-path}/hostkeys/**"]
          list-mode: lax
          allow:
            - example.com/undercroft/hostkeys
          deny:
            - pkg: example.com/undercroft
              desc: hostkeys stands alone
