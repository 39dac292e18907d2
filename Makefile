VERSION = $(shell sed -n 's/^const version = "\(.*\)"/\1/p' cmd/numbers/app.go)

# No cgo and no manual-page generator: each would slow every start-up.
TAGS = -tags urfave_cli_no_docs
BUILD = CGO_ENABLED=0 go build -trimpath $(TAGS) -ldflags '-s -w'

PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

.PHONY: build demo test test-all bench site packages dist clean

build:
	$(BUILD) -o bin/ ./cmd/numbers

demo: build
	bin/numbers ingest
	bin/numbers lookup 25 50 75 100 3 6 952

test:
	go test -short ./...

# The packages that need the graded file share one.
test-all:
	shared=$$(mktemp -d) && trap 'rm -rf "$$shared"' EXIT && \
		NUMBERS_TEST_GRADED=$$shared/graded.db go test -timeout 30m ./...
	@echo "Skipped: the tests of the Python and JavaScript packages, and of the site's scripts in Node. .ci/run has them."

bench: build
	NUMBERS_BIN='$(CURDIR)/bin/numbers' go test -p 1 -run '^$$' -bench . -benchtime 3s -timeout 30m ./...

site:
	rm -rf dist/site
	go run ./cmd/internal/static/pack site dist/site

# Needs python3 and tar. WHEELS names other platforms than this one.
packages:
	rm -rf dist/packages
	python3 cmd/python/wheel_builder.py dist/packages $(WHEELS)
	go run ./cmd/internal/static/pack module dist/packages/package
	sed 's/"0.0.0"/"$(VERSION)"/' cmd/js/package.json > dist/packages/package/package.json
	cd dist/packages && tar -czf countdown-numbers-$(VERSION).tgz package && rm -r package

# Needs python3, tar, zip and xz.
dist: build
	rm -rf dist
	$(MAKE) site packages WHEELS='$(PLATFORMS)'
	tar -C dist -czf dist/numbers-site.tar.gz site
	set -e; for platform in $(PLATFORMS); do \
		name=numbers-$$platform; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -o dist/$$name/ ./cmd/numbers; \
		go run ./cmd/internal/static/notices $$platform $(TAGS) ./cmd/numbers > dist/$$name/THIRD_PARTY_NOTICES.txt; \
		cp -R README.md docs dist/$$name/; \
		case $$platform in \
			windows-*) (cd dist && zip -qr $$name.zip $$name) ;; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name ;; \
		esac; \
		rm -r dist/$$name; \
	done
	bin/numbers ingest --grades --db dist/answers.db
	xz dist/answers.db
	cd dist && $$(command -v sha256sum || echo shasum -a 256) answers.db.xz numbers-* packages/* > SHA256SUMS

clean:
	rm -rf bin dist
