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
        tui-screen:
          files: ["${config-path}/tui/internal/screen/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/tui/internal/screen
          deny:
            - pkg: example.com/undercroft
              desc: the grid and its painters stand alone
        tui-input:
          files: ["${config-path}/tui/internal/input/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/tui/internal/screen
          deny:
            - pkg: example.com/undercroft
              desc: the decoding of keys knows only the limits of the grid
        tui-kit:
          files: ["${config-path}/tui/internal/kit/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/tui/internal/screen
            - example.com/undercroft/tui/internal/input
          deny:
            - pkg: example.com/undercroft
              desc: the kit knows nothing of the game
        tui-client:
          files: ["${config-path}/tui/internal/client/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/game/wire
            - example.com/undercroft/tui/internal/kit
          deny:
            - pkg: example.com/undercroft
              desc: a client's knowledge does not depend on how it is shown
        tui-hud:
          files: ["${config-path}/tui/internal/hud/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/game/wire
            - example.com/undercroft/tui/internal/screen
            - example.com/undercroft/tui/internal/kit
            - example.com/undercroft/tui/internal/client
          deny:
            - pkg: example.com/undercroft
              desc: the play screen names commands, and knows no page
        tui-pages:
          files: ["${config-path}/tui/internal/pages/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/game/wire
            - example.com/undercroft/tui/internal/screen
            - example.com/undercroft/tui/internal/input
            - example.com/undercroft/tui/internal/kit
            - example.com/undercroft/tui/internal/client
            - example.com/undercroft/tui/internal/hud
          deny:
            - pkg: example.com/undercroft
              desc: a page reaches the console and the terminal only through its Shell
        tui-console:
          files: ["${config-path}/tui/internal/console/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/game/wire
            - example.com/undercroft/tui/internal/screen
            - example.com/undercroft/tui/internal/kit
            - example.com/undercroft/tui/internal/client
            - example.com/undercroft/tui/internal/hud
          deny:
            - pkg: example.com/undercroft
              desc: the console knows no page of the game
        tui-narrate:
          files: ["${config-path}/tui/internal/narrate/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/undercroft/game/wire
            - example.com/undercroft/tui/internal/screen
            - example.com/undercroft/tui/internal/input
            - example.com/undercroft/tui/internal/kit
            - example.com/undercroft/tui/internal/client
            - example.com/undercroft/tui/internal/hud
            - example.com/undercroft/tui/internal/pages
          deny:
            - pkg: example.com/undercroft
              desc: the narrator reads out pages, and knows nothing above them
        tui-samples:
          files: ["${config-path}/tui/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/tui/internal/sample
              desc: samples are for tests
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
              desc: package game wires its parts together, and they do not know it
        # Within the game, each layer imports only those before it.
        game-rules:
          files:
            - "${config-path}/game/internal/rules/**"
            - "${config-path}/game/internal/terrain/**"
            - "${config-path}/game/internal/mapgen/**"
            - "${config-path}/game/internal/space/**"
            - "${config-path}/game/internal/phrase/**"
            - "!$test"
          list-mode: lax
          allow:
            - example.com/undercroft/game/internal/rules
            - example.com/undercroft/game/internal/terrain
            - example.com/undercroft/game/internal/mapgen
            - example.com/undercroft/game/internal/space
            - example.com/undercroft/game/internal/phrase
          deny:
            - pkg: example.com/undercroft/game/internal
              desc: rules and maps take values, and know neither packs nor zones
        game-content:
          files:
            - "${config-path}/game/internal/content/**"
            - "${config-path}/game/internal/record/**"
            - "${config-path}/game/internal/delve/**"
            - "!$test"
          list-mode: lax
          allow:
            - example.com/undercroft/game/internal/rules
            - example.com/undercroft/game/internal/terrain
            - example.com/undercroft/game/internal/mapgen
            - example.com/undercroft/game/internal/space
            - example.com/undercroft/game/internal/phrase
            - example.com/undercroft/game/internal/content
            - example.com/undercroft/game/internal/record
          deny:
            - pkg: example.com/undercroft/game/internal
              desc: packs, records and runs know no zone
        game-shared:
          files:
            - "${config-path}/game/internal/state/**"
            - "${config-path}/game/internal/board/**"
            - "${config-path}/game/internal/outbox/**"
            - "!$test"
          list-mode: lax
          allow:
            - example.com/undercroft/game/internal/rules
            - example.com/undercroft/game/internal/terrain
            - example.com/undercroft/game/internal/mapgen
            - example.com/undercroft/game/internal/space
            - example.com/undercroft/game/internal/phrase
            - example.com/undercroft/game/internal/content
            - example.com/undercroft/game/internal/record
            - example.com/undercroft/game/internal/state
            - example.com/undercroft/game/internal/board
          deny:
            - pkg: example.com/undercroft/game/internal
              desc: what systems share knows no system
        game-systems:
          files:
            - "${config-path}/game/internal/adventurers/**"
            - "${config-path}/game/internal/builds/**"
            - "${config-path}/game/internal/combat/**"
            - "${config-path}/game/internal/duels/**"
            - "${config-path}/game/internal/environment/**"
            - "${config-path}/game/internal/goods/**"
            - "${config-path}/game/internal/graves/**"
            - "${config-path}/game/internal/minds/**"
            - "${config-path}/game/internal/perceive/**"
            - "${config-path}/game/internal/quests/**"
            - "${config-path}/game/internal/runs/**"
            - "${config-path}/game/internal/travel/**"
            - "${config-path}/game/internal/triggers/**"
            - "!$test"
          list-mode: lax
          allow:
            - example.com/undercroft/game/internal/rules
            - example.com/undercroft/game/internal/terrain
            - example.com/undercroft/game/internal/mapgen
            - example.com/undercroft/game/internal/space
            - example.com/undercroft/game/internal/phrase
            - example.com/undercroft/game/internal/content
            - example.com/undercroft/game/internal/record
            - example.com/undercroft/game/internal/state
            - example.com/undercroft/game/internal/board
            - example.com/undercroft/game/internal/outbox
            - example.com/undercroft/game/internal/delve
          deny:
            - pkg: example.com/undercroft/game/internal
              desc: a system reaches another by an event, or by an interface that it declares
        test-helpers:
          files: ["!$test"]
          list-mode: lax
          deny:
            - pkg: example.com/undercroft/game/internal/systemtest
              desc: it is for tests
            - pkg: example.com/undercroft/server/internal/public/publictest
              desc: it is for tests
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
