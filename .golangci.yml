version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [errorlint, exhaustive, gocritic, misspell, unconvert, unparam, usestdlibvars]
  settings:
    exhaustive:
      explicit-exhaustive-switch: true
    misspell:
      locale: UK
      mode: restricted
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
