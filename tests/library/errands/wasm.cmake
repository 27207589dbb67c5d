# The errands as a module with no main, and with little enough memory that a test can use it all.
include("${CMAKE_CURRENT_LIST_DIR}/errands.cmake")

add_executable(errands EXCLUDE_FROM_ALL ${errand_sources})
set_target_properties(errands PROPERTIES SUFFIX .wasm)
target_link_libraries(errands PRIVATE ricasso_analysis)
target_link_options(errands PRIVATE -mexec-model=reactor ${errand_wrapping} "LINKER:--max-memory=67108864"
                    "LINKER:--export=add_errand_source,--export=run_errands")
