cmake_minimum_required(VERSION 3.25)
project(Rumpus VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "An engine for couch and online party games")

option(RUMPUS_STRICT "Treat warnings as errors" $ENV{RUMPUS_STRICT})
option(RUMPUS_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests, if cmocka is there" ON)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)

# Fused multiply-adds would make results depend on the compiler and the processor.
set(exact_maths -ffp-contract=off -fno-math-errno)
add_compile_options(${exact_maths})
add_compile_definitions(_XOPEN_SOURCE=700 RUMPUS_VERSION="${PROJECT_VERSION}")
if(RUMPUS_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers} -fuse-ld=lld) # which links them in a third of the time
  # For games that are built outside, and link with the C compiler.
  list(APPEND sanitizers -fsanitize-link-c++-runtime ${PROJECT_SOURCE_DIR}/cmake/keep_loaded.c)
endif()

include(cmake/Modules.cmake)

find_package(PkgConfig REQUIRED)
foreach(package assimp bullet cglm epoxy expat fontconfig freetype2 harfbuzz icu-uc libenet
    libfyaml libsodium libxxhash libzstd lua5.4 openal sdl2 stb)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
find_package(meshoptimizer REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

# The half that runs without a display. Each module depends only on those above it.
rp_module(base PkgConfig::libxxhash m)
rp_module(data rp_base PkgConfig::libfyaml)
rp_module(import rp_data PkgConfig::expat)
rp_module(mesh rp_base)
rp_module(physics rp_mesh PkgConfig::bullet)
rp_module(match rp_physics PkgConfig::libzstd PkgConfig::libsodium)
rp_module(kits rp_match ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
rp_module(party rp_kits rp_data)
rp_module(replay rp_party)
rp_module(net rp_replay PkgConfig::libenet)
rp_module(script rp_party PkgConfig::lua5.4)
rp_module(cli rp_net rp_script rp_import)
rp_embed(rp_data rp_mood_files src/data/moods)

# The half that shows a match, and only reads it.
rp_module(platform rp_data PkgConfig::sdl2 PkgConfig::epoxy)
rp_module(render rp_data rp_mesh PkgConfig::epoxy PkgConfig::cglm PkgConfig::stb
  meshoptimizer::meshoptimizer)
rp_module(model rp_mesh PkgConfig::stb ${CMAKE_DL_LIBS})
rp_module(figure rp_render rp_kits rp_model meshoptimizer::meshoptimizer)
rp_module(audio rp_match PkgConfig::openal)
rp_module(ui rp_match rp_platform rp_render
  PkgConfig::freetype2 PkgConfig::harfbuzz PkgConfig::fontconfig PkgConfig::icu-uc)
rp_module(shell rp_cli rp_ui rp_figure rp_audio)
rp_module(command rp_shell rp_model meshoptimizer::meshoptimizer)
# assimp is loaded when a model needs it, by the name that goes with its headers.
string(REGEX MATCH "^[0-9]+" assimp_major ${assimp_VERSION})
target_compile_definitions(rp_model PRIVATE RP_ASSIMP_LIBRARY="libassimp.so.${assimp_major}")
target_include_directories(rp_model SYSTEM PRIVATE ${assimp_INCLUDE_DIRS})
# SDL's headers would bring in every intrinsic, which is half of the time that the linter takes.
target_compile_definitions(rp_platform PUBLIC SDL_DISABLE_IMMINTRIN_H)
rp_embed(rp_render rp_shader_files src/render/shaders)
rp_embed(rp_ui rp_ui_shader_files src/ui/shaders)
rp_embed(rp_figure rp_clip_files src/figure/clips)
if(RUMPUS_SANITIZE)
  target_link_libraries(rp_model PUBLIC stdc++) # ASan follows no exception of a later library
  target_sources(rp_platform INTERFACE
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/cmake/keep_loaded.c>)
endif()

# Games see only include/.
rp_library(climb_sim games/climb/sim rp_kits)
rp_library(climb_view games/climb/view climb_sim rp_shell)
rp_game_data(climb games/climb/data)
rp_library(crag_sim games/crag/sim rp_kits)
rp_library(crag_import games/crag/import crag_sim rp_import rp_model meshoptimizer::meshoptimizer)
rp_library(crag_view games/crag/view crag_import rp_shell)
rp_game_data(crag games/crag/data)
rp_library(duel_sim games/duel/sim rp_kits)
rp_library(duel_view games/duel/view duel_sim rp_shell)
rp_game_data(duel games/duel/data)
rp_library(pet_sim games/pet/sim rp_kits)
rp_library(pet_view games/pet/view pet_sim rp_command)
rp_game_data(pet games/pet/data)
rp_library(platoon_sim games/platoon/sim rp_kits)
rp_library(platoon_view games/platoon/view platoon_sim rp_command)
rp_game_data(platoon games/platoon/data)
rp_library(racing_sim games/racing/sim rp_kits)
rp_library(racing_import games/racing/import racing_sim rp_import)
rp_library(racing_view games/racing/view racing_import rp_command)
rp_game_data(racing games/racing/data)

# The fuzzers steer by the branches that are taken, and in decoders also by the values compared.
if(RUMPUS_SANITIZE)
  foreach(target rp_base rp_mesh rp_match rp_kits rp_replay rp_net climb_sim crag_sim duel_sim
      pet_sim platoon_sim racing_sim rp_import racing_import)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  target_compile_options(rp_net PRIVATE -fsanitize-coverage=trace-cmp)
  rp_glob(readers GLOB src/data/*.c src/party/*file*.c src/party/levels.c src/party/progress.c
    src/cli/serve/config.c src/platform/bindings.c src/platform/script_read.c src/model/intake.c
    src/model/obj.c src/model/ply.c src/model/stl.c src/shell/couch/keymap_file.c)
  set_source_files_properties(${readers} PROPERTIES
    COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endif()

# rp_program(<target> <main file> <library>...)
function(rp_program target source)
  add_executable(${target} ${source})
  target_compile_options(${target} PRIVATE ${RUMPUS_WARNINGS})
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

rp_program(rumpus apps/rumpus.c climb_view crag_view racing_view duel_view pet_view
  platoon_view)
rp_program(rumpus-server apps/rumpus_server.c climb_sim crag_sim racing_sim duel_sim pet_sim
  platoon_sim rp_cli)
rp_program(sumo examples/sumo/sumo.c rp_shell)
rp_game_data(sumo examples/sumo/data)
add_subdirectory(examples)

include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(BUILD_TESTING)
  pkg_check_modules(cmocka IMPORTED_TARGET cmocka)
endif()
if(BUILD_TESTING AND cmocka_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
