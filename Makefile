# Short names for what CMake's presets do. See docs/building.md.

.PHONY: help run build test lint format sanitize fuzz determinism sweep soak docs clean
.PHONY: install packages new-games clean-debian
.NOTPARALLEL:

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Online tests spend most of their time waiting for the real clock.
TEST_JOBS = $(shell expr 2 \* $(JOBS))
CODE = $(filter-out tests/compat/samples/%, \
       $(shell find apps cmake examples games include src tests -name '*.[ch]' -o -name '*.[ch]pp'))
SOURCES = $(filter %.cpp,$(CODE)) $(filter %.c,$(CODE))
# Paths that clang's analyser follows in one function. Its default of 225000 takes 2.5 times as long.
ANALYSER_BUDGET = -Xclang -analyzer-config -Xclang max-nodes=50000
COMPILERS = release debug clang clang-debug

BUILD = build link play
PREFIX ?= /usr/local

install = @scripts/install-packages $(1)
# $(call compile,PRESET,TARGETS); with no targets, everything.
compile = cmake --preset $(1) --log-level=WARNING >/dev/null && \
          cmake --build --preset $(1) -j $(JOBS) $(if $(2),--target $(2))

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: build ## Play; with no display, run a CPU race and take a screenshot
	@scripts/run

build: ## Build build/rumpus, build/rumpus-server and build/sumo
	$(call install,$(BUILD))
	$(call compile,release,installable sumo)

install: build ## Install into PREFIX, which is /usr/local unless given
	cmake --install build --prefix "$(PREFIX)"

packages: build ## Build Debian packages in build/packages
	$(call install,package)
	rm -rf build/packages
	cpack --config build/CPackConfig.cmake -B build/packages

test: ## Run the tests
	$(call install,$(BUILD) cmocka test)
	$(call compile,release)
	ctest --preset release -j $(TEST_JOBS)

lint: ## Check the layout, run clang-tidy, and build with warnings as errors
	$(call install,$(BUILD) cmocka format lint)
	@echo clang-format; clang-format --dry-run --Werror $(CODE)
	$(call compile,debug,rumpus rumpus-server sumo)
	@echo clang-tidy; echo $(SOURCES) | xargs -n 1 -P $(JOBS) \
	    clang-tidy -p build/debug --quiet --extra-arg=-Wno-unknown-warning-option \
	    --extra-arg=-Wreserved-identifier --extra-arg=-fno-caret-diagnostics \
	    $(addprefix --extra-arg=,$(ANALYSER_BUDGET))

format: ## Lay the code out
	$(call install,format)
	@clang-format -i $(CODE)

sanitize: ## Run the tests under ASan and UBSan
	$(call install,$(BUILD) cmocka test clang sanitize)
	$(call compile,sanitize)
	ctest --preset sanitize -j $(TEST_JOBS)

fuzz: ## Fuzz every decoder, seeded and briefly; FOR=600 gives each that many seconds
	$(call install,$(BUILD) cmocka clang sanitize)
	$(call compile,sanitize,fuzzers)
	@scripts/fuzz build/sanitize $(or $(FOR),quick) $(ONLY)

determinism: ## Check that gcc and clang, debug and release, give the same results
	$(call install,$(BUILD) cmocka clang)
	for preset in $(COMPILERS); do \
	    $(call compile,$$preset,rumpus-server test_physics_rollback) || exit; \
	done
	@scripts/compare-builds build $(addprefix build/,$(filter-out release,$(COMPILERS)))

sweep: ## Play thousands of climbs, bouts, races and online matches
	$(call install,$(BUILD) cmocka)
	$(call compile,release,climb_sweep crag_sweep duel_sweep platoon_sweep racing_sweep wreck_sweep \
	    online_sweep scan_sweep scaling_sweep mash_sweep menu_sweep extremes_sweep limits_sweep \
	    names_sweep games_sweep rumpus rumpus-server)
	build/climb_sweep
	build/crag_sweep
	build/duel_sweep
	build/platoon_sweep
	build/racing_sweep
	build/wreck_sweep
	build/online_sweep
	build/extremes_sweep
	build/limits_sweep
	build/names_sweep
	build/games_sweep
	mkdir -p build/scans && build/scan_sweep build/scans 500000
	build/scan_sweep build/scans 5000000 rock.ply
	mkdir -p build/scaling && build/scaling_sweep build/scaling
	build/mash_sweep
	unshare --map-root-user build/menu_sweep

soak: ## Play whole online races in real time, on bad lines and beside bad guests
	$(call install,$(BUILD) cmocka)
	$(call compile,release,rumpus-server server_soak)
	build/server_soak

new-games: build ## Copy each game out with `rumpus new`, and build and test the copy
	@JOBS=$(JOBS) scripts/new-games build

clean-debian: packages ## As root: try a clone, and the packages, in minimal Debian roots
	$(call install,roots)
	JOBS=$(JOBS) scripts/clean-debian $(if $(MIRROR),--mirror $(MIRROR)) $(STAGES)

docs: build ## Write the API reference from the headers, and the tables of keys from the schemas
	@scripts/api-reference include/rumpus docs/api
	@scripts/key-tables build/rumpus docs/*.md

clean: ## Remove all that was built
	rm -rf build
