# How a folder becomes a library, a set of tests, or data that a program can find.

set(RUMPUS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wundef -Wvla -Wcast-qual
    -Wwrite-strings -Wfloat-conversion -Wimplicit-fallthrough -Wno-format-truncation
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<C_COMPILER_ID:Clang>:-Wno-unknown-warning-option>
    $<$<BOOL:${RUMPUS_STRICT}>:-Werror>)

# rp_glob(<variable> <GLOB or GLOB_RECURSE> <pattern>...): from the current source folder, whose own
# path may have characters that mean something in a pattern.
function(rp_glob variable mode)
  string(REGEX REPLACE "[][*?]" "[\\0]" here "${CMAKE_CURRENT_SOURCE_DIR}")
  list(TRANSFORM ARGN PREPEND "${here}/")
  file(${mode} files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# rp_library(<target> <folder> <dependency>...): every source file under the folder.
function(rp_library target folder)
  rp_glob(sources GLOB_RECURSE ${folder}/*.c ${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${target} PRIVATE ${RUMPUS_WARNINGS})
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# rp_module(<name> <dependency>...): src/<name>. Only modules see the headers under src/.
# rp_modules lists them, each before those that it depends on.
function(rp_module name)
  rp_library(rp_${name} src/${name} ${ARGN})
  target_include_directories(rp_${name} PRIVATE src)
  set(rp_modules rp_${name} ${rp_modules} PARENT_SCOPE)
endfunction()

# rp_embed(<target> <symbol> <folder>): compiles the folder's files in, as the table
# `const rp_embedded_file <symbol>[]` of src/base/embedded.h.
function(rp_embed target symbol folder)
  rp_glob(files GLOB ${folder}/*)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} "-DFILES=${files}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# rp_game_data(<game id> <folder>): programs find the folder as data/<game id> beside themselves.
function(rp_game_data id folder)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/data)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/data/${id} SYMBOLIC)
endfunction()
