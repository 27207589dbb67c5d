# The studio's module. It has no main and no system calls. A runaway runs out of memory before the browser does.
file(GLOB studio_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/module/*.c")

add_executable(studio EXCLUDE_FROM_ALL ${studio_sources})
set_target_properties(studio PROPERTIES SUFFIX .wasm)
target_link_libraries(studio PRIVATE ricasso_analysis)
target_link_options(studio PRIVATE -mexec-model=reactor "LINKER:--max-memory=1073741824,--strip-all")
