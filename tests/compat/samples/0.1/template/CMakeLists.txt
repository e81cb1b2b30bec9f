cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo")
project(kept LANGUAGES C)

find_package(Rumpus 0.1 REQUIRED)

add_executable(kept kept.c)
target_compile_options(kept PRIVATE -Wall)
target_link_libraries(kept PRIVATE Rumpus::rumpus)
rumpus_game_data(kept data)
install(TARGETS kept)

enable_testing()
# CPU players play a match in which every tick is rolled back and played again, as it may be online.
add_test(NAME sync COMMAND kept sim --sync-test --seconds 30)
add_test(NAME levels COMMAND sh -c [["$0" check --strict data/platforms/*]] $<TARGET_FILE:kept>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
