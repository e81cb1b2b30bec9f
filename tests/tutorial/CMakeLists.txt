# Builds the game of docs/tutorial.md: `rumpus new`, and then the page's diffs up to each step.
set(page ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
set(follow ${CMAKE_CURRENT_SOURCE_DIR}/follow.awk)
set(game ${CMAKE_CURRENT_BINARY_DIR}/potato)
rp_glob(template GLOB_RECURSE ../../examples/sumo/*)
file(CREATE_LINK ${game}/data ${CMAKE_BINARY_DIR}/data/potato SYMBOLIC)

set(steps 2 3 4 6) # those that change the code
list(TRANSFORM steps REPLACE ".+" "step_\\0.c" OUTPUT_VARIABLE sources)
set(commands "")
foreach(step IN LISTS steps)
  list(APPEND commands
    COMMAND awk -v steps=${step} -v out=step_${step}.c -f ${follow} ${page} ${game}/potato.c)
endforeach()
add_custom_command(OUTPUT ${sources}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${game}
  COMMAND rumpus new ${game} --json
  ${commands}
  DEPENDS rumpus ${template} ${page} ${follow} VERBATIM)

add_library(tutorial_early_steps OBJECT step_2.c step_3.c)
target_link_libraries(tutorial_early_steps PRIVATE rp_shell)
target_compile_options(tutorial_early_steps PRIVATE ${RUMPUS_WARNINGS})
rp_program(tutorial_unmended step_4.c rp_shell)
rp_program(tutorial_potato step_6.c rp_shell)
add_dependencies(tutorial_unmended tutorial_early_steps)
add_dependencies(tutorial_potato tutorial_early_steps)
