version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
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
    rules:
      - {linters: [forbidigo], path-except: '_test\.go$'}
      - {linters: [forbidigo], path: '_bench_test\.go$'}
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - {pattern: '^time\.(Now|Since|Until|Local)$', msg: tests read the time from internal/testclock}
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import directions of CONTRIBUTING.md. Tests may import anything.
    depguard:
      rules:
        vocabulary:
          list-mode: lax
          files:
            - "${base-path}/internal/wardrobe/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        lexicon:
          list-mode: lax
          files: ["${base-path}/internal/lexicon/**", "${base-path}/internal/taste/**", "${base-path}/internal/textfile/**", "!$test"]
          allow: [wardrobe/internal/wardrobe]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        words:
          list-mode: lax
          files: ["${base-path}/internal/words/**", "${base-path}/internal/claims/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        guards:
          list-mode: lax
          files:
            - "${base-path}/guards/**"
            - "!$test"
          allow: [wardrobe/internal/claims, wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        llm:
          list-mode: lax
          files:
            - "${base-path}/internal/llm/**"
            - "!**/llmtest/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        weather:
          list-mode: lax
          files:
            - "${base-path}/weather/**"
            - "!**/weathertest/**"
            - "!$test"
          allow: [wardrobe/internal/claims, wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        stylist:
          list-mode: lax
          files:
            - "${base-path}/stylist/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/internal/llm]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        catalog:
          list-mode: lax
          files: ["${base-path}/catalog/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/internal/llm, wardrobe/internal/durable, wardrobe/catalog]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        planner:
          list-mode: lax
          files: ["${base-path}/internal/planner/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/stylist, wardrobe/weather]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        shopping:
          list-mode: lax
          files: ["${base-path}/internal/shopping/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/stylist, wardrobe/weather]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        web:
          list-mode: lax
          files: ["${base-path}/web/**", "!**/webtest/**", "!**/browsertest/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/internal/app, wardrobe/internal/daily, wardrobe/internal/photos, wardrobe/internal/eval, wardrobe/internal/draw, wardrobe/internal/share, wardrobe/internal/durable, wardrobe/web]
          deny: [{pkg: wardrobe/, desc: "pages parse, call a use case and render"}]
        leaves:
          list-mode: lax
          files:
            - "${base-path}/seed/**"
            - "${base-path}/internal/store/**"
            - "${base-path}/internal/sheet/**"
            - "${base-path}/internal/report/**"
            - "${base-path}/internal/durable/**"
            - "${base-path}/internal/draw/**"
            - "${base-path}/internal/notify/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/internal/durable]
          deny: [{pkg: wardrobe/, desc: imports point at the vocabulary}]
        config:
          list-mode: lax
          files: ["${base-path}/internal/config/**", "!$test"]
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/internal/durable, wardrobe/internal/llm, wardrobe/weather]
          deny: [{pkg: wardrobe/, desc: settings may use only the parsers of their values}]
        app:
          list-mode: lax
          files: ["${base-path}/internal/app/**", "${base-path}/internal/daily/**", "${base-path}/internal/share/**", "!$test"]
          deny:
            - {pkg: wardrobe/web, desc: pages call use cases and never the other way round}
            - {pkg: wardrobe/internal/eval, desc: measuring stands above the use cases}
            - {pkg: wardrobe/internal/bench, desc: measuring stands above the use cases}
        photos:
          list-mode: lax
          files: ["${base-path}/internal/photos/**", "!$test"]
          deny:
            - {pkg: wardrobe/web, desc: pages call use cases and never the other way round}
            - {pkg: wardrobe/internal/app, desc: the app hands the photo jobs what they need}
        pipeline:
          list-mode: lax
          files:
            - "${base-path}/internal/pipeline/**"
            - "!$test"
          allow: [wardrobe/internal/wardrobe, wardrobe/internal/words, wardrobe/internal/textfile, wardrobe/internal/lexicon, wardrobe/guards, wardrobe/internal/llm, wardrobe/weather, wardrobe/stylist, wardrobe/catalog]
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
