VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

# No cgo and no manual-page generator: each would slow every start-up.
BUILD = CGO_ENABLED=0 go build -trimpath -tags urfave_cli_no_docs -ldflags '-s -w -X main.version=$(VERSION)'

PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

.PHONY: build demo test bench site dist clean

build:
	$(BUILD) -o bin/ ./cmd/numbers

demo: build
	bin/numbers ingest
	bin/numbers lookup 25 50 75 100 3 6 952

test:
	go test -timeout 30m ./...

bench: build
	NUMBERS_BIN='$(CURDIR)/bin/numbers' go test -p 1 -run '^$$' -bench . -benchtime 3s -timeout 30m ./...

site:
	rm -rf dist/site
	go run ./cmd/internal/static/pack dist/site

# Needs tar, zip and xz.
dist: build
	rm -rf dist
	$(MAKE) site
	tar -C dist -czf dist/numbers-site.tar.gz site
	set -e; for platform in $(PLATFORMS); do \
		name=numbers-$$platform; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -o dist/$$name/ ./cmd/numbers; \
		cp -R README.md docs dist/$$name/; \
		case $$platform in \
			windows-*) (cd dist && zip -qr $$name.zip $$name) ;; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name ;; \
		esac; \
		rm -r dist/$$name; \
	done
	bin/numbers ingest --grades --db dist/answers.db
	xz dist/answers.db
	cd dist && $$(command -v sha256sum || echo shasum -a 256) answers.db.xz numbers-* > SHA256SUMS

clean:
	rm -rf bin dist
