version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 40
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: ""
    errcheck:
      exclude-functions:
        - os.Remove
        - os.RemoveAll
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    depguard:
      rules:
        bbolt:
          files: ["!**/store/*.go"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: only package store knows the file's format
        xz:
          files: ["!**/ingest/*.go"]
          deny:
            - pkg: github.com/ulikunitz/xz
              desc: only package ingest reads and writes xz
  exclusions:
    rules:
      # Every file that is written has its Close checked where it is called.
      - linters: [errcheck]
        source: '^\s*defer \w+\.Close\(\)$'
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
