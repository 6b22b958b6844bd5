version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import directions of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        vocabulary:
          list-mode: lax
          files:
            - "${base-path}/internal/wardrobe/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        guards:
          list-mode: lax
          files:
            - "${base-path}/guards/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        llm:
          list-mode: lax
          files:
            - "${base-path}/internal/llm/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        weather:
          list-mode: lax
          files:
            - "${base-path}/weather/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/guards, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        stylist:
          list-mode: lax
          files:
            - "${base-path}/stylist/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/guards, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        leaves:
          list-mode: lax
          files:
            - "${base-path}/seed/**"
            - "${base-path}/internal/store/**"
            - "${base-path}/internal/config/**"
            - "${base-path}/internal/sheet/**"
            - "${base-path}/internal/report/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        pipeline:
          list-mode: lax
          files:
            - "${base-path}/internal/pipeline/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/guards, wardrobe/weather, wardrobe/stylist]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        one-model-client:
          list-mode: lax
          files: ["$all", "!${base-path}/internal/llm/**"]
          deny: [{pkg: github.com/sashabaranov/go-openai, desc: only internal/llm talks to a model}]
        one-store:
          list-mode: lax
          files: ["$all", "!$test", "!${base-path}/internal/store/**"]
          deny:
            - {pkg: database/sql, desc: only internal/store holds SQL}
            - {pkg: github.com/mattn/go-sqlite3, desc: only internal/store holds SQL}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
