include("${CMAKE_CURRENT_LIST_DIR}/errands/errands.cmake")

# The linker can only redirect libyaml's allocations if libyaml is linked statically.
find_library(RICASSO_STATIC_YAML_LIBRARY libyaml.a)

if(RICASSO_STATIC_YAML_LIBRARY AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(errands ${errand_sources} "${CMAKE_CURRENT_LIST_DIR}/errands/main.c")
    target_link_libraries(errands PRIVATE ricasso_analysis)
    target_link_options(errands PRIVATE ${errand_wrapping} "LINKER:-u,yaml_parser_parse,-u,yaml_parser_initialize"
                        "${RICASSO_STATIC_YAML_LIBRARY}")
    ricasso_add_test(library/out_of_memory "${RICASSO_PYTHON}" tests/library/out_of_memory.py)
elseif(RICASSO_SLOW_TESTS)
    message(FATAL_ERROR "The slow tests need Linux, and libyaml as a static library (on Debian: libyaml-dev).")
endif()

# It fetches libyaml's source, and builds everything again.
if(RICASSO_SLOW_TESTS)
    ricasso_add_test(library/wasm "${RICASSO_PYTHON}" tests/library/wasm.py)
    set_tests_properties(library/wasm PROPERTIES RESOURCE_LOCK wasm)
endif()
